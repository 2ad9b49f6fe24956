package main

import "fmt"

var next [1001][2]int

func walk(v int) int {
	if v == 0 {
		return 0
	}
	a, b := walk(next[v][0]), walk(next[v][1])
	if a < b {
		a = b
	}
	return a + 1
}

func main() {
	var p, c int
	fmt.Scan(&p)
	for i := 1; i < p; i++ {
		fmt.Scan(&c)
		fmt.Scan(&next[c][0], &next[c][1])
	}
	fmt.Println(walk(1))
}
