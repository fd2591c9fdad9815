package input

import (
	"crypto/sha256"
	"fmt"
	"io"
)

// hashing returns the input's text as a reader that also feeds its hash. The
// hash starts with all else that decides which problem the text stands for.
// Checkpoints store it, so what goes into it must never change.
func (s *Source) hashing(text io.Reader) io.Reader {
	if !s.settings.Hash {
		return text
	}
	s.hash = sha256.New()
	for _, words := range [][]string{{s.format.Name}, s.settings.Variants, s.settings.Require, s.settings.Forbid} {
		for _, word := range words {
			fmt.Fprintf(s.hash, "%d:%s", len(word), word)
		}
		fmt.Fprintln(s.hash)
	}
	if s.settings.Problem > 1 {
		fmt.Fprintln(s.hash, "problem", s.settings.Problem)
	}
	return io.TeeReader(text, s.hash)
}

// sum returns the hash of the whole input, if the settings ask for it.
func (s *Source) sum() (sum [sha256.Size]byte, err error) {
	if s.hash != nil {
		_, err = io.Copy(io.Discard, s.text)
		s.hash.Sum(sum[:0])
	}
	return sum, err
}
