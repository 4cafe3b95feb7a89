package main

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"
	"unicode"
)

// usageError is a wrong call. Its text says what to change.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// call is one use of a command.
type call struct {
	console
	command command
	args    []string
	// flags describe their value with a noun phrase, which errors repeat.
	flags *flag.FlagSet
}

func newCall(c command, args []string, outside console) *call {
	return &call{outside, c, args, flag.NewFlagSet(c.name, flag.ContinueOnError)}
}

// parse sets the flags, and gives one operand for each name. Unlike
// flag.Parse, it takes them in any order. Every flag but a switch has a value.
func (c *call) parse(names ...string) (operands []string, err error) {
	for args := c.args; len(args) > 0; {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			operands, args = append(operands, args...), nil
		case asksForHelp(arg):
			c.printHelp()
			return nil, flag.ErrHelp
		case arg == "-", !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		default:
			if args, err = c.setFlag(arg, args); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case len(operands) < len(names):
		return nil, usagef("add %s: %s", names[len(operands)], c.synopsis())
	case len(operands) > len(names):
		return nil, usagef("%q is one word too many; a value with spaces needs quotes: %s", operands[len(names)], c.synopsis())
	}
	return operands, nil
}

func (c *call) setFlag(arg string, rest []string) ([]string, error) {
	written, value, joined := strings.Cut(arg, "=")
	f := c.lookup(written)
	if f == nil {
		return nil, usagef("%s has no flag %s: %s", c.command.name, written, c.synopsis())
	}

	if _, isSwitch := f.Value.(interface{ IsBoolFlag() bool }); isSwitch && !joined {
		value = "true"
	} else if !joined {
		// An Othello position begins with dashes too, so only a known flag is no value.
		if len(rest) == 0 || strings.HasPrefix(rest[0], "--") && c.lookup(rest[0]) != nil {
			return nil, usagef("--%s needs a value: %s", f.Name, f.Usage)
		}
		value, rest = rest[0], rest[1:]
	}
	if c.flags.Set(f.Name, value) != nil {
		return nil, usagef("--%s cannot be %q: give %s", f.Name, value, f.Usage)
	}
	return rest, nil
}

func (c *call) lookup(written string) *flag.Flag {
	return c.flags.Lookup(strings.TrimPrefix(written[1:], "-"))
}

// given reports whether the call set a flag.
func (c *call) given(name string) (found bool) {
	c.flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (c *call) synopsis() string { return "asobiban " + c.command.name + " " + c.command.arguments }

func (c *call) printHelp() {
	fmt.Fprintf(c.stdout, "%s\n%s\n\n", c.synopsis(), c.command.summary)
	table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	c.flags.VisitAll(func(f *flag.Flag) {
		fmt.Fprintf(table, "  --%s\t%s\n", f.Name, f.Usage)
	})
	table.Flush()
}

func asksForHelp(arg string) bool {
	return arg == "--help" || arg == "-help" || arg == "-h" || arg == "/?"
}

// either lists choices as "a, b or c".
func either[T any](choices []T, name func(T) string) string {
	var list strings.Builder
	for i, choice := range choices {
		if i > 0 && i == len(choices)-1 {
			list.WriteString(" or ")
		} else if i > 0 {
			list.WriteString(", ")
		}
		list.WriteString(name(choice))
	}
	return list.String()
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

var (
	passwordInAddress = regexp.MustCompile(`(:/+[^:/\s]*:).*@`)
	passwordAsSetting = regexp.MustCompile(`(?i)(password\s*=\s*)('[^']*'|[^\s&]*)`)
)

// hidePasswords is for messages that repeat a misplaced database address.
func hidePasswords(text string) string {
	return passwordAsSetting.ReplaceAllString(passwordInAddress.ReplaceAllString(text, "${1}…@"), "${1}…")
}
