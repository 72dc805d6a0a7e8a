// The core alone, with no window and no font: a disc crumbles, and is drawn into a buffer and printed as text.

#include <sandglyph/effect.hpp>

#include <cmath>
#include <iostream>
#include <string_view>
#include <vector>

int main() {
    using namespace sandglyph;
    constexpr Size size{64, 48};
    constexpr Rect whole{0, 0, size.width, size.height};

    std::vector<Colour> buffer;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            buffer.push_back(std::hypot(x - 32, y - 16) < 13 ? Colour{230, 180, 110} : transparent);
    }
    Effect effect{Stencil{size, whole, buffer}, {.mode = Mode::dissolve}};

    for (const double seconds : {0.0, 4.2, 60.0}) {
        effect.seek(Seconds{seconds});
        const Picture picture = effect.draw();
        for (const Rect changed : picture.changed) copy_straight(buffer, picture, changed);

        // A character is about twice as high as it is wide.
        constexpr std::string_view shades = " .:#";
        for (std::size_t i = 0; i < buffer.size(); ++i) {
            if (i / size.width % 2 == 1)
                std::cout << shades[buffer[i].a / 64] << ((i + 1) % size.width == 0 ? "\n" : "");
        }
    }
}
