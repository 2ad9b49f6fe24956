// The Leisurely Stroll in O(P): the answer is the number of levels of choice-nodes.
#include <array>
#include <iostream>
#include <vector>

int main() {
    std::size_t pastures, paths = 0;
    std::cin >> pastures;
    std::vector<std::array<std::size_t, 2>> leads_to(pastures + 1);
    for (std::size_t line = 1, node; line < pastures && std::cin >> node; line++)
        std::cin >> leads_to[node][0] >> leads_to[node][1];
    for (std::vector<std::size_t> level{1}; !level.empty(); paths++) {
        std::vector<std::size_t> below;
        for (const std::size_t node : level)
            for (const std::size_t next : leads_to[node])
                if (next != 0) below.push_back(next);
        level.swap(below);
    }
    std::cout << paths << '\n';
}
