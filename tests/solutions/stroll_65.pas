{$R+}
var l, r: array[0..500] of longint;
    p, i, c: longint;
function walk(v: longint): longint;
var a, b: longint;
begin
  if v = 0 then exit(0);
  a := walk(l[v]); b := walk(r[v]);
  if a > b then walk := a + 1 else walk := b + 1;
end;
begin
  readln(p);
  for i := 1 to p - 1 do begin read(c); readln(l[c], r[c]); end;
  writeln(walk(1));
end.
