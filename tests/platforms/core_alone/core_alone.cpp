#include <sandglyph/effect.hpp>

#include <cstdlib>
#include <vector>

// Succeeds if a block of sand falls into a pile.
int main() {
    const std::vector<sandglyph::Colour> pixels(100, {230, 180, 110});
    sandglyph::Effect effect{sandglyph::Stencil{{64, 36}, {20, 5, 30, 15}, pixels}, {.threads = 2}};
    while (effect.phase() != sandglyph::Phase::piled) effect.update(sandglyph::Seconds{0.05});
    return effect.counts().pile == pixels.size() ? EXIT_SUCCESS : EXIT_FAILURE;
}
