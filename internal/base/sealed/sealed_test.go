package sealed

import (
	"bytes"
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"
)

const kind Kind = "sample"

func sample() []byte {
	return kind.Seal(func(w *Writer) {
		w.Ints([]int{0, 127, 128, 1 << 30})
		w.Big(new(big.Int).Lsh(big.NewInt(1), 100))
		w.Hash(Hash{7})
	})
}

func TestFieldsReadBack(t *testing.T) {
	r, err := kind.Open(sample())
	if err != nil {
		t.Fatal(err)
	}
	list, n, hash := r.Ints(), r.Big(), r.Hash()
	if err := r.Close(); err != nil || !slices.Equal(list, []int{0, 127, 128, 1 << 30}) || n.BitLen() != 101 || hash != (Hash{7}) {
		t.Errorf("got %v, %v, %x, %v", list, n, hash, err)
	}
}

func TestAnyChangeIsRefused(t *testing.T) {
	content := sample()
	changes := [][]byte{append(slices.Clone(content), '\n')}
	for i := range content {
		changes = append(changes, content[:i])
		for bit := range 8 {
			changed := slices.Clone(content)
			changed[i] ^= 1 << bit
			changes = append(changes, changed)
		}
	}
	for _, changed := range changes {
		if _, err := kind.Open(changed); err == nil {
			t.Fatalf("%q was opened", changed)
		}
	}
}

func TestNewerVersionIsNamed(t *testing.T) {
	_, err := kind.Open(bytes.Replace(sample(), []byte(" 1\n"), []byte(" 12\n"), 1))
	if err == nil || !strings.Contains(err.Error(), "newer xsolve wrote it, in format version 12") {
		t.Errorf("got %v", err)
	}
}

func TestListLongerThanItsFile(t *testing.T) {
	var w Writer
	w.Int(1 << 30)
	if r := NewReader(w); r.Ints() != nil || !errors.Is(r.Close(), ErrDamaged) {
		t.Error("the list was read")
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, content []byte) {
		if _, err := kind.Open(content); err == nil && !bytes.HasPrefix(content, []byte(kind.prefix())) {
			t.Error("another kind was opened")
		}
	})
}
