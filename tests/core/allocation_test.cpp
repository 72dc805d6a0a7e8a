#include "base/thread_pool.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

// These tests replace the program's allocator, so they are a program of their own.
namespace {

std::atomic<std::size_t> allocations = 0;
std::atomic<std::size_t> deallocations = 0;
/// The allocation that brings the count to this number fails.
std::atomic<std::size_t> failing_allocation = 0;

constexpr std::align_val_t default_alignment{__STDCPP_DEFAULT_NEW_ALIGNMENT__};

/// Windows has no aligned_alloc, so the address that malloc gave is kept just before the aligned block.
void* counted_allocate(std::size_t size, std::align_val_t alignment = default_alignment) noexcept {
    if (++allocations == failing_allocation) return nullptr;
    std::size_t space = size + static_cast<std::size_t>(alignment);
    void* const whole = std::malloc(sizeof whole + space);
    if (whole == nullptr) return nullptr;
    void* block = static_cast<char*>(whole) + sizeof whole;
    std::align(static_cast<std::size_t>(alignment), size, block, space);
    std::memcpy(static_cast<char*>(block) - sizeof whole, &whole, sizeof whole);
    return block;
}

void* allocate_or_throw(std::size_t size, std::align_val_t alignment = default_alignment) {
    if (void* block = counted_allocate(size, alignment)) return block;
    throw std::bad_alloc{};
}

void counted_free(void* block) noexcept {
    if (block == nullptr) return;
    ++deallocations;
    void* whole = nullptr;
    std::memcpy(&whole, static_cast<char*>(block) - sizeof whole, sizeof whole);
    std::free(whole);
}

}  // namespace

// Every form is replaced: under a sanitizer, one that was left out would not call the others.
// clang-format off
// NOLINTBEGIN(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
using AlignTo = std::align_val_t;
using NoThrow = const std::nothrow_t&;
void* operator new(std::size_t size) { return allocate_or_throw(size); }
void* operator new[](std::size_t size) { return allocate_or_throw(size); }
void* operator new(std::size_t size, AlignTo to) { return allocate_or_throw(size, to); }
void* operator new[](std::size_t size, AlignTo to) { return allocate_or_throw(size, to); }
void* operator new(std::size_t size, NoThrow) noexcept { return counted_allocate(size); }
void* operator new[](std::size_t size, NoThrow) noexcept { return counted_allocate(size); }
void* operator new(std::size_t size, AlignTo to, NoThrow) noexcept { return counted_allocate(size, to); }
void* operator new[](std::size_t size, AlignTo to, NoThrow) noexcept { return counted_allocate(size, to); }
void operator delete(void* block) noexcept { counted_free(block); }
void operator delete[](void* block) noexcept { counted_free(block); }
void operator delete(void* block, std::size_t) noexcept { counted_free(block); }
void operator delete[](void* block, std::size_t) noexcept { counted_free(block); }
void operator delete(void* block, AlignTo) noexcept { counted_free(block); }
void operator delete[](void* block, AlignTo) noexcept { counted_free(block); }
void operator delete(void* block, std::size_t, AlignTo) noexcept { counted_free(block); }
void operator delete[](void* block, std::size_t, AlignTo) noexcept { counted_free(block); }
void operator delete(void* block, NoThrow) noexcept { counted_free(block); }
void operator delete[](void* block, NoThrow) noexcept { counted_free(block); }
void operator delete(void* block, AlignTo, NoThrow) noexcept { counted_free(block); }
void operator delete[](void* block, AlignTo, NoThrow) noexcept { counted_free(block); }
// NOLINTEND(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
// clang-format on

using namespace test;

TEST_CASE("The counter sees every form of new, also for a type that is over-aligned", "[portable]") {
    struct alignas(256) OverAligned {
        char byte;
    };
    const auto count_for = []<typename Type>(const Type& /*any*/) {
        const std::size_t before = allocations;
        // The compiler may not leave out an allocation whose address is stored in a volatile.
        Type* volatile one = new Type;
        Type* volatile many = new Type[3];
        Type* volatile maybe_one = new (std::nothrow) Type;
        Type* volatile maybe_many = new (std::nothrow) Type[3];
        const std::size_t count = allocations - before;
        for (const Type* block : {one, many, maybe_one, maybe_many})
            CHECK(reinterpret_cast<std::uintptr_t>(block) % alignof(Type) == 0);
        delete one;
        delete[] many;
        delete maybe_one;
        delete[] maybe_many;
        return count;
    };
    CHECK(count_for(0.0) == 4);
    CHECK(count_for(OverAligned{}) == 4);
}

// A std::thread allocates as it starts, and frees that memory as it ends. One that is left joinable ends the program.
TEST_CASE("If any of a pool's threads fails to start, those before it are ended", "[portable]") {
    constexpr int threads = 5;
    const auto allocations_of_a_pool = [] {
        const std::size_t before = allocations;
        const ThreadPool pool{threads};
        return allocations - before;
    };
    const std::size_t needed = allocations_of_a_pool();
    REQUIRE(needed >= threads);
    for (std::size_t failing = 1; failing <= needed; ++failing) {
        const std::size_t live_before = allocations - deallocations;
        bool threw = false;
        failing_allocation = allocations + failing;
        try {
            allocations_of_a_pool();
        } catch (const std::bad_alloc&) {
            threw = true;
        }
        failing_allocation = 0;
        const std::size_t live_after = allocations - deallocations - 1;  // less the allocation that failed
        CHECK(threw);
        CHECK(live_after == live_before);
    }
}

TEST_CASE("Playing, drawing and seeking allocate nothing, from the first frame on") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.threads = GENERATE(1, 3);
    CAPTURE(options.threads);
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

TEST_CASE("Rendering live sound neither allocates nor frees") {
    Effect effect = ring_effect();
    effect.crumble();
    LiveSound sound;
    std::array<std::int16_t, 9600> block{};
    for (int frame = 0; frame < 10; ++frame) {
        effect.update(Effect::longest_update);
        sound.listen(effect);
        const std::size_t before = allocations + deallocations;
        sound.render(block);
        const std::size_t after = allocations + deallocations;
        CHECK(after == before);
    }
    CHECK(std::ranges::max(block) > 0);
}
