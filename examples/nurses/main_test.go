package main

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// edited reads the samples after a change to the wishes.
func edited(t *testing.T, edit func(string) string) (*ward, error) {
	t.Helper()
	content, err := os.ReadFile("wishes.csv")
	path := filepath.Join(t.TempDir(), "wishes.csv")
	if err := errors.Join(err, os.WriteFile(path, []byte(edit(string(content))), 0o600)); err != nil {
		t.Fatal(err)
	}
	return readWard("2027-02", "staff.csv", path)
}

func planned(t *testing.T, edit func(string) string) (lines []string, err error) {
	t.Helper()
	w, err := edited(t, edit)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = plan(t.Context(), w, &out)
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n"), err
}

func TestTheMonth(t *testing.T) {
	lines, err := planned(t, strings.Clone)
	want := []string{
		"Not met, at a cost of 3: Nurse D, day 10: off",
		"Not met, at a cost of 1: Nurse G, day 3: night",
		"This roster costs 4, and none costs less than 4.",
	}
	if err != nil || !slices.Equal(lines[14:], want) {
		t.Fatalf("got %v and\n%s", err, strings.Join(lines, "\n"))
	}
	for d := range 28 {
		var day []byte
		for _, line := range lines[2:14] {
			day = append(day, line[3*d+1])
		}
		if slices.Sort(day); string(day) != "......EEELLN" {
			t.Errorf("day %d has the shifts %s", d+1, day)
		}
	}
}

func TestTooMuchLeave(t *testing.T) {
	lines, err := planned(t, strings.NewReplacer("10,off,5", "10,off,must", "10,off,3", "10,off,must").Replace)
	want := []string{
		"These rules clash:", "  a senior on each day shift of day 10",
		"  Nurse A, day 10: off", "  Nurse B, day 10: off", "  Nurse C, day 10: off", "  Nurse D, day 10: off",
	}
	if !errors.Is(err, errClash) || !slices.Equal(lines, want) {
		t.Errorf("got %v and\n%s", err, strings.Join(lines, "\n"))
	}
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	want, _ := edited(t, strings.Clone)
	for name, edit := range map[string]func(string) string{
		"semicolons": strings.NewReplacer(",", " ; ", "\n", ";\r\n").Replace,
		"tabs":       strings.NewReplacer(",", "\t", "\n", "\r", "5", "5.0").Replace,
		"capitals":   strings.ToUpper,
		"title":      func(s string) string { return "\ufeffWishes, \"February\"\n,,,\n" + s + ",,,\n" },
	} {
		if got, err := edited(t, edit); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"Nurse Z,1,off,1":   `line 18: "Nurse Z" is not on the staff`,
		"Nurse A,29,off,1":  `line 18: day is "29", not a whole number from 1 to 28`,
		"Nurse A,1,lunch,1": `line 18: shift is "lunch"`,
		"Nurse A,1,off":     `line 18: weight is "", not a whole number from 1 to 100, nor "must"`,
		"Nurse A,1,off,1,5": `line 18: "5" is in no column`,
		"Nurse \xc4,1,off,": "not UTF-8",
	} {
		if _, err := edited(t, func(s string) string { return s + line }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", line, err, want)
		}
	}
}
