import java.util.Scanner;

/** The Leisurely Stroll in O(P). The recursion is at most 1,000 calls deep. */
public class Stroll {
    private static int longestFrom(int node, int[][] leadsTo) {
        if (node == 0) return 0;
        return 1 + Math.max(longestFrom(leadsTo[node][0], leadsTo),
                            longestFrom(leadsTo[node][1], leadsTo));
    }

    public static void main(String[] arguments) {
        final Scanner input = new Scanner(System.in);
        final int[][] leadsTo = new int[input.nextInt()][];
        for (int line = 1; line < leadsTo.length; line++)
            leadsTo[input.nextInt()] = new int[] {input.nextInt(), input.nextInt()};
        System.out.println(longestFrom(1, leadsTo));
    }
}
