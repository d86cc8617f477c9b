#[path = "../rust/kind.rs"]
mod kind;

fn main() {
    for &(name, kind) in kind::BY_NAME {
        println!("name {} {name}", kind as i32);
        println!("width {} {}", kind as i32, kind.width());
    }
}
