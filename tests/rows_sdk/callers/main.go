package main

import (
	"fmt"

	sdk "example/go"
)

func main() {
	for kind := sdk.Kind(0); ; kind++ {
		width, err := kind.Width()
		if err != nil {
			return
		}
		fmt.Printf("name %d %s\nwidth %d %d\n", kind, kind, kind, width)
	}
}
