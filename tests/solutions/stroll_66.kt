fun main(args: Array<String>) {
    val p = readLine()!!.trim().toInt()
    val next = Array(p) { listOf<Int>() }
    repeat(p - 1) {
        val (c, a, b) = readLine()!!.trim().split(" ").map { it.toInt() }
        next[c] = listOf(a, b)
    }
    fun walk(v: Int): Int = if (v == 0) 0 else 1 + maxOf(walk(next[v][0]), walk(next[v][1]))
    println(walk(1))
}
