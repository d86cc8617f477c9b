import '../dart/kind.dart';

void main() {
  for (final kind in Kind.values) {
    print('name ${kind.code} ${kind.name}');
    print('width ${kind.code} ${kind.width}');
  }
}
