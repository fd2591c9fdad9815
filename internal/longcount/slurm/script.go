package slurm

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// script returns the job script of the array whose index 0 is task first. The
// command takes the shell's place, so that Slurm's SIGTERM reaches it.
func (b *Batch) script(first int) string {
	var words []string
	for _, word := range b.Command {
		words = append(words, quote(word))
	}
	words = append(words, fmt.Sprintf(`"$((%d + SLURM_ARRAY_TASK_ID))"`, first))
	if b.Threads != "" {
		words = append(words, quote(b.Threads), `"${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}"`)
	}
	return "#!/bin/sh\nexec " + strings.Join(words, " ") + "\n"
}

// quote returns a word of the shell that stands for any text. A carriage return is
// followed by a closing quote, since sbatch refuses a script that has CR LF.
func quote(word string) string {
	return "'" + strings.NewReplacer("'", `'\''`, "\r", "\r''").Replace(word) + "'"
}

// logPattern returns sbatch's pattern for the logs of an array: 7.log for task
// 7, and 1001+7.log in a later window.
func (b *Batch) logPattern(first int) string {
	if strings.Contains(b.Dir, `\`) {
		return os.DevNull // Slurm takes a backslash to turn patterns off, and drops it.
	}
	name := "%a.log"
	if first > 0 {
		name = strconv.Itoa(first) + "+" + name
	}
	return filepath.Join(strings.ReplaceAll(b.Dir, "%", "%%"), name)
}

// Ranges writes rising numbers as sbatch takes them: "0-3,7".
func Ranges(numbers []int) string {
	var ranges []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		text := strconv.Itoa(numbers[0])
		if n > 1 {
			text += "-" + strconv.Itoa(numbers[n-1])
		}
		ranges, numbers = append(ranges, text), numbers[n:]
	}
	return strings.Join(ranges, ",")
}
