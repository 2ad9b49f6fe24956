package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	for {
		var n int
		if fmt.Fscan(in, &n); n == 0 {
			return
		}
		to, traps := make([][2]int, n+1), make([]int, n+1)
		for i := 1; i <= n; i++ {
			var p, f int
			fmt.Fscan(in, &p, &f, &traps[i])
			to[p][f] = i
		}
		var dead func(int) int
		dead = func(v int) int {
			if to[v][0] == 0 {
				return 1
			}
			a, b := 2*dead(to[v][1]), 2*dead(to[v][0])+1
			if b < a {
				a = b
			}
			return traps[v] + a
		}
		fmt.Println(dead(to[0][1]))
	}
}
