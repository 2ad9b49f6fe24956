use std::io::Read;
fn far(g: &[(usize, usize)], v: usize) -> usize {
    if v == 0 { 0 } else { 1 + far(g, g[v].0).max(far(g, g[v].1)) }
}
fn main() {
    let mut s = String::new();
    std::io::stdin().read_to_string(&mut s).unwrap();
    let a: Vec<usize> = s.split_whitespace().map(|x| x.parse().unwrap()).collect();
    let mut g = vec![(0, 0); a[0] - 1];
    for c in a[1..].chunks(3) { g[c[0]] = (c[1], c[2]); }
    println!("{}", far(&g, 1));
}
