package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/xsolve/xsolve/exactcover"
)

// shuffled writes the problem at path with its options in random order and its
// items under random names, so that neither can flatter a solver.
func (b *bench) shuffled(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	p, err := exactcover.Read(bytes.NewReader(content))
	if err != nil {
		return "", err
	}
	rng := rand.New(rand.NewPCG(1, 0))
	var copied exactcover.Builder
	for i, number := range rng.Perm(p.NumItems()) {
		if item, name := p.Item(i), fmt.Sprint("i", number); item.Primary {
			copied.Bounded(name, item.Min, item.Max)
		} else {
			copied.Secondary(name)
		}
	}
	for _, k := range rng.Perm(p.NumOptions()) {
		option := exactcover.Option{Cost: p.Cost(k)}
		for e := range p.Entries(k) {
			option.Entries = append(option.Entries, exactcover.Entry{Item: e.Item, Color: copied.Color(p.ColorName(e.Color))})
		}
		copied.Add(option)
	}
	if p, err = copied.Build(); err != nil {
		return "", err
	}
	var written bytes.Buffer
	if _, err := p.Write(&written); err != nil {
		return "", err
	}
	return b.write("shuffled.dlx", written.Bytes())
}
