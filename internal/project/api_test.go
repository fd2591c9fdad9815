package project

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
)

func TestPublicAPI(t *testing.T) {
	var lines []string
	for _, p := range load(t, packages.NeedName|packages.NeedTypes) {
		if p.Name == "main" || slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			continue
		}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				for _, line := range describe(object) {
					lines = append(lines, strings.TrimPrefix(p.PkgPath, module)+": "+line)
				}
			}
		}
	}
	testenv.Promises(t, "testdata/api.txt", lines)
}

// describe returns a line for an exported name, and one for each field and method.
func describe(object types.Object) []string {
	spell := func(t types.Type) string { return types.TypeString(withoutNames(t), (*types.Package).Name) }
	name := object.Name()
	switch object.(type) {
	case *types.Const:
		return []string{"const " + name + " " + spell(object.Type())}
	case *types.Var:
		return []string{"var " + name + " " + spell(object.Type())}
	case *types.Func:
		return []string{"func " + name + strings.TrimPrefix(spell(object.Type()), "func")}
	}
	lines := []string{"type " + name}
	holder := types.Type(types.NewPointer(object.Type()))
	switch under := object.Type().Underlying().(type) {
	case *types.Struct:
		for field := range under.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	case *types.Interface: // A further method would break those who implement it.
		lines[0], holder = fmt.Sprintf("type %s interface of %d", name, under.NumMethods()), object.Type()
	case *types.Signature: // A setting, whose parameter is private.
	default:
		lines[0] += " " + spell(under)
	}
	for method := range types.NewMethodSet(holder).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, "method "+name+"."+method.Obj().Name()+strings.TrimPrefix(spell(method.Type()), "func"))
		}
	}
	return lines
}

// withoutNames drops the names of a function's parameters, which promise nothing.
func withoutNames(t types.Type) types.Type {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var unnamed []*types.Var
		for v := range tuple.Variables() {
			unnamed = append(unnamed, types.NewParam(0, nil, "", withoutNames(v.Type())))
		}
		return types.NewTuple(unnamed...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(signature.Params()), strip(signature.Results()), signature.Variadic())
}
