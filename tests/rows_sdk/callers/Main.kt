import sdk.Kind
import sdk.width

fun main() {
    for (kind in Kind.values()) {
        println("name ${kind.ordinal} ${kind.name.lowercase()}")
        println("width ${kind.ordinal} ${kind.width}")
    }
}
