package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestTheTreeIsSaved(t *testing.T) {
	m, err := australia(3)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "colors.html")
	if err := saveTree(t.Context(), m, []string{"ochre", "teal", "plum"}, path); err != nil {
		t.Fatal(err)
	}
	if page, err := os.ReadFile(path); err != nil || !bytes.Contains(page, []byte("ochre")) {
		t.Errorf("the page does not name the colors (%v)", err)
	}
}

func Example() {
	main()
	// Output:
	// WA  blue
	// NT  green
	// SA  red
	// QLD blue
	// NSW green
	// VIC blue
	// TAS red
	// one of 18 colorings
}
