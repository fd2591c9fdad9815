package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/solve"
)

func completionVerb() verb {
	return verb{
		name: "completion", operands: "bash | zsh | fish",
		summary:  "print a script that lets a shell complete verbs and flags",
		examples: []example{{"xsolve completion bash > xsolve.bash", "source this file from .bashrc"}},
		setUp:    func(*pflag.FlagSet) action { return runCompletion },
	}
}

func runCompletion(_ context.Context, s *session, operands []string) error {
	switch strings.Join(operands, " ") {
	case "bash":
		writeBashCompletion(s.out)
	case "zsh":
		writeZshCompletion(s.out)
	case "fish":
		writeFishCompletion(s.out)
	default:
		return errors.New("completion takes one of bash, zsh and fish")
	}
	return nil
}

// A wordList is what may follow a flag.
type wordList struct{ flag, words string }

func flagValues() []wordList {
	var formats []string
	for _, f := range input.Formats() {
		formats = append(formats, f.Name)
	}
	return []wordList{{"engine", strings.Join(solve.Engines(nil), " ")}, {"format", strings.Join(formats, " ")}}
}

func verbNames() string {
	var names []string
	for _, v := range verbs() {
		names = append(names, v.name)
	}
	return strings.Join(names, " ")
}

func flagNames(v verb) (names []string) {
	flags, _ := new(commonFlags).flagsOf(v)
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	return append(names, "help")
}

func writeBashCompletion(w io.Writer) {
	fmt.Fprintf(w, `_xsolve() {
  local word=${COMP_WORDS[COMP_CWORD]} words=
  case $COMP_CWORD,${COMP_WORDS[COMP_CWORD-1]},${COMP_WORDS[1]},$word in
    1,*|2,help,*) words='%s' ;;
`, verbNames())
	for _, list := range flagValues() {
		fmt.Fprintf(w, "    *,--%s,*) words='%s' ;;\n", list.flag, list.words)
	}
	for _, v := range verbs() {
		fmt.Fprintf(w, "    *,%s,-*) words='--%s' ;;\n", v.name, strings.Join(flagNames(v), " --"))
	}
	fmt.Fprint(w, `  esac
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _xsolve xsolve
`)
}

func writeZshCompletion(w io.Writer) {
	fmt.Fprintf(w, `#compdef xsolve
case $CURRENT,$words[CURRENT-1],$words[2],$PREFIX in
  2,*|3,help,*) compadd %s ;;
`, verbNames())
	for _, list := range flagValues() {
		fmt.Fprintf(w, "  *,--%s,*) compadd %s ;;\n", list.flag, list.words)
	}
	for _, v := range verbs() {
		fmt.Fprintf(w, "  *,%s,-*) compadd -- --%s ;;\n", v.name, strings.Join(flagNames(v), " --"))
	}
	fmt.Fprint(w, "  *) _files ;;\nesac\n")
}

func writeFishCompletion(w io.Writer) {
	fmt.Fprintf(w, "complete -c xsolve -n __fish_use_subcommand -f -a '%s'\n", verbNames())
	for _, list := range flagValues() {
		fmt.Fprintf(w, "complete -c xsolve -l %s -x -a '%s'\n", list.flag, list.words)
	}
	for _, v := range verbs() {
		fmt.Fprintf(w, "complete -c xsolve -n '__fish_seen_subcommand_from %s' -l %s\n", v.name, strings.Join(flagNames(v), " -l "))
	}
}
