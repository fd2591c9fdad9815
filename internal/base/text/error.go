// Package text holds what every reader of user files shares: unpacking and
// decoding, splitting into lines and fields, size limits, and errors that
// name their place.
package text

import (
	"errors"
	"fmt"
	"strconv"
)

// An Error is a fault in the input, with its place.
type Error struct {
	Line    int    // from 1; 0 when the fault belongs to no single line
	Column  int    // in characters, from 1; 0 when it belongs to the whole line
	Message string // the cause
}

// Errorf returns an *Error at the given place.
func Errorf(line, column int, format string, args ...any) error {
	return &Error{Line: line, Column: column, Message: fmt.Sprintf(format, args...)}
}

// At gives err a place, unless it is nil or has one already.
func At(line, column int, err error) error {
	if err == nil {
		return nil
	}
	if placed, ok := errors.AsType[*Error](err); ok && placed.Line > 0 {
		return err
	}
	return &Error{Line: line, Column: column, Message: err.Error()}
}

func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return e.Message
	case e.Column == 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// A Warning tells of something that was accepted but may not be what was meant.
type Warning struct {
	Code    string `json:"code"`    // stable, for programs: "no-primary-item"
	Message string `json:"message"` // for people
}

// Warningf returns a Warning with a formatted message.
func Warningf(code, format string, args ...any) Warning {
	return Warning{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Quote returns s fit to stand in a message: quoted, with invisible
// characters spelled out, and cut short if it is long.
func Quote[S ~string | ~[]byte](s S) string {
	const most = 60
	if len(s) > most {
		return strconv.Quote(string(s[:most])) + "..."
	}
	return strconv.Quote(string(s))
}

// Plural returns "1 option" or "2 options".
func Plural[N ~int | ~int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
