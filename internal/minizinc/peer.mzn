% These print another solver's solutions as xsolve does its own: a member of an enumerated type as its number.
function string: xsolve_text(int: x) = show(x + 0);
function string: xsolve_text(bool: x) = show(x);
function string: xsolve_text(opt int: x) = if absent(x) then "<>" else show(deopt(x) + 0) endif;
function string: xsolve_text(opt bool: x) = show(x);
function string: xsolve_text(set of int: x) = "{" ++ join(",", [show(member + 0) | member in x]) ++ "}";

function string: xsolve_line(string: name, bool: is_array, array[int] of string: entries) =
  "\nxsolve: " ++ name ++ " = " ++ if is_array then "[" ++ join(",", entries) ++ "]" else entries[1] endif ++ ";\n";
