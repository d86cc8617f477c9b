package sdk

import "fmt"

// Kind is the type of a tensor's elements.
type Kind int32

const (
	// enumbridge: begin Kind
	KindFloat32 Kind = iota
	KindFloat16
	KindInt32
	KindInt8
	KindUint8
	// enumbridge: end Kind
)

var names = map[Kind]string{
	// enumbridge: begin name
	KindFloat32: "float32",
	KindFloat16: "float16",
	KindInt32:   "int32",
	KindInt8:    "int8",
	KindUint8:   "uint8",
	// enumbridge: end name
}

func (k Kind) String() string { return names[k] }

// Width gives the bytes of one element.
func (k Kind) Width() (int, error) {
	// enumbridge: begin width
	switch k {
	case KindFloat32, KindInt32:
		return 4, nil
	case KindFloat16:
		return 2, nil
	case KindInt8, KindUint8:
		return 1, nil
	}
	// enumbridge: end width
	return 0, fmt.Errorf("sdk: unknown kind %d", int32(k))
}
