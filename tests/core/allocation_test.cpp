#include "support/catch.hpp"
#include "support/effects.hpp"

#include <cstdlib>
#include <new>

// This replaces the program's allocator, so it is a program of its own.
namespace {
std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size + 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

using namespace test;

TEST_CASE("Playing, drawing and seeking allocate nothing, from the first frame on") {
    const Options options = preset(GENERATE(from_range(all_presets)));
    const std::size_t at_first = allocations;
    Effect effect = ring_effect(options);
    const std::size_t once_built = allocations;
    while (effect.cycles_played() < 2) {
        effect.update(Seconds{1.0 / 50});
        effect.draw();
    }
    effect.seek(Seconds{4});
    effect.draw();
    const std::size_t at_last = allocations;
    CHECK(once_built > at_first);
    CHECK(at_last == once_built);
}
