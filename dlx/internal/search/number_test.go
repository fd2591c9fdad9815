package search

import (
	"math/big"
	"testing"
)

func TestNumbersNeverWrap(t *testing.T) {
	values := []*big.Int{new(big.Int)}
	for _, bits := range []uint{1, 32, 63, 64, 65, 130} {
		power := new(big.Int).Lsh(big.NewInt(1), bits)
		values = append(values, power, new(big.Int).Sub(power, big.NewInt(1)))
	}
	same := func(got number, want *big.Int) bool {
		got = numberFrom(got.appendTo(nil))
		return got.big().Cmp(want) == 0 && got.isZero() == (want.Sign() == 0)
	}
	for _, a := range values {
		for _, b := range values {
			if got := fromBig(a).plus(fromBig(b)); !same(got, new(big.Int).Add(a, b)) {
				t.Errorf("%v + %v = %v", a, b, got.big())
			}
			if got := fromBig(a).times(fromBig(b)); !same(got, new(big.Int).Mul(a, b)) {
				t.Errorf("%v * %v = %v", a, b, got.big())
			}
		}
	}
}
