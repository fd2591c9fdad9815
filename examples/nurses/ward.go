package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/xsolve/xsolve/csp"
)

// A ward is a month, with the staff and their wishes for it.
type ward struct {
	first  time.Time
	days   int
	staff  []nurse
	wishes []wish
}

type nurse struct {
	name        string
	senior      bool
	least, most int // shifts in the month
}

type wish struct {
	nurse, day, shift int // counted from 0
	weight            int
	must              bool
}

func (w *ward) weekday(d int) time.Weekday { return w.first.AddDate(0, 0, d).Weekday() }

// onDay returns the shifts of one day.
func (w *ward) onDay(shift [][]csp.Var, d int) (all, seniors []csp.Var) {
	for n, nurse := range w.staff {
		if all = append(all, shift[n][d]); nurse.senior {
			seniors = append(seniors, shift[n][d])
		}
	}
	return all, seniors
}

func readWard(month, staffPath, wishesPath string) (*ward, error) {
	first, err := time.Parse("2006-01", month)
	if err != nil {
		return nil, fmt.Errorf("the month %q is not like 2027-02", month)
	}
	w := &ward{first: first, days: first.AddDate(0, 1, -1).Day()}
	if err := readTable(staffPath, []string{"name", "senior", "least", "most"}, w.addNurse); err != nil {
		return nil, err
	}
	return w, readTable(wishesPath, []string{"name", "day", "shift", "weight"}, w.addWish)
}

func (w *ward) find(name string) int {
	return slices.IndexFunc(w.staff, func(n nurse) bool { return strings.EqualFold(n.name, name) })
}

func (w *ward) addNurse(r row) error {
	if r["name"] == "" || w.find(r["name"]) >= 0 {
		return fmt.Errorf("the name %q is empty or comes twice", r["name"])
	}
	senior, errSenior := r.choice("senior", "no", "yes", "false", "true", "n", "y", "0", "1")
	least, errLeast := r.number("least", 0, w.days)
	most, errMost := r.number("most", least, 31)
	w.staff = append(w.staff, nurse{r["name"], senior%2 == 1, least, most})
	return cmp.Or(errSenior, errLeast, errMost)
}

func (w *ward) addWish(r row) error {
	wish := wish{nurse: w.find(r["name"]), must: strings.EqualFold(r["weight"], "must")}
	if wish.nurse < 0 {
		return fmt.Errorf("%q is not on the staff", r["name"])
	}
	var errDay, errShift, errWeight error
	wish.day, errDay = r.number("day", 1, w.days)
	wish.day--
	wish.shift, errShift = r.choice("shift", shiftNames...)
	if !wish.must {
		if wish.weight, errWeight = r.number("weight", 1, 100); errWeight != nil {
			errWeight = fmt.Errorf(`%w, nor "must"`, errWeight)
		}
	}
	w.wishes = append(w.wishes, wish)
	return cmp.Or(errDay, errShift, errWeight)
}
