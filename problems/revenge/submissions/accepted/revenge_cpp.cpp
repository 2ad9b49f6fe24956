// ACM Revenge in O(N): the recurrence of revenge.c, over the rooms from the deepest level up.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    for (std::size_t rooms; std::cin >> rooms && rooms != 0;) {
        std::vector<std::array<std::size_t, 2>> behind(rooms + 1); // {blocked, free}
        std::vector<std::int64_t> d(rooms + 1);
        for (std::size_t room = 1, parent, is_free; room <= rooms; room++) {
            std::cin >> parent >> is_free >> d[room];
            behind[parent][is_free] = room;
        }
        std::vector<std::size_t> order{behind[0][1]};
        for (std::size_t i = 0; i < order.size(); i++)
            for (const std::size_t next : behind[order[i]])
                if (next != 0) order.push_back(next);
        // In a treasure room both sides are room 0, whose d is 0, so nothing is added.
        for (auto room = order.rbegin(); room != order.rend(); ++room)
            d[*room] += std::min(2 * d[behind[*room][1]], 2 * d[behind[*room][0]] + 1);
        std::cout << d[order[0]] << '\n';
    }
}
