#include "base/thread_pool.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <set>
#include <thread>
#include <vector>

// The jobs write plain memory, which only the pool's own locking orders. ThreadSanitizer reports any gap in it.
using sandglyph::detail::ThreadPool;

TEST_CASE("Each job of a batch runs once, and sees all that the batches before it wrote", "[threads]") {
    const ThreadPool pool{GENERATE(1, 2, 3, 9)};
    constexpr std::size_t max_jobs = 23;
    std::vector<std::size_t> before(max_jobs);
    std::vector<std::size_t> after(max_jobs);
    for (std::size_t batch = 0; batch < 2000; ++batch) {
        const std::size_t jobs = batch % (max_jobs + 1);
        std::ranges::fill(before, batch);
        std::ranges::fill(after, 0U);
        pool.parallel_for(jobs, [&](std::size_t job) {
            // Yielding lets the workers join in, however few cores there are.
            if (job == batch % 5) std::this_thread::yield();
            after[job] += before[job] + 1;
        });
        std::vector<std::size_t> expected(max_jobs);
        std::fill_n(expected.begin(), jobs, batch + 1);
        REQUIRE(after == expected);
    }
}

TEST_CASE("All of a pool's threads work at once, and the caller's is one of them", "[threads]") {
    constexpr std::size_t threads = 4;
    const ThreadPool pool{threads};
    for (int batch = 0; batch < 20; ++batch) {
        std::vector<std::thread::id> runners(threads);
        std::atomic<std::size_t> started = 0;
        pool.parallel_for(threads, [&](std::size_t job) {
            for (++started; started < threads;) std::this_thread::yield();
            runners[job] = std::this_thread::get_id();
        });
        const std::set<std::thread::id> distinct{runners.begin(), runners.end()};
        REQUIRE(distinct.size() == threads);
        REQUIRE(distinct.contains(std::this_thread::get_id()));
    }
}

TEST_CASE("Chunks cover every index once", "[threads]") {
    const std::size_t count = GENERATE(0U, 1U, 4096U, 4097U, 50'000U);
    std::vector<int> visits(count);
    ThreadPool{3}.parallel_for_chunks(count, [&](std::size_t first, std::size_t length) {
        for (std::size_t i = first; i < first + length; ++i) ++visits[i];
    });
    CHECK((visits == std::vector<int>(count, 1)));
}

TEST_CASE("A pool can end at any moment between batches, and a copy keeps its threads", "[threads]") {
    for (std::size_t round = 0; round < 60; ++round) {
        std::optional<ThreadPool> original{std::in_place, 4};
        const ThreadPool copy = *original;
        original.reset();
        std::vector<std::size_t> visits(8);
        for (std::size_t batch = 0; batch < round % 3; ++batch)
            copy.parallel_for(visits.size(), [&](std::size_t job) { ++visits[job]; });
        REQUIRE(visits == std::vector<std::size_t>(8, round % 3));
    }
}
