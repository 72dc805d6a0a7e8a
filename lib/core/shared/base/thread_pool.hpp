#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

namespace sandglyph::detail {

// A web page gets threads only with special headers from its server.
#if defined(__EMSCRIPTEN__)
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// The threads that share a frame's work: the caller's, and any that it asked for, which sleep between jobs.
/// Copies use the same threads, so they are for one caller at a time.
class ThreadPool {
public:
    /// `threads` includes the caller's, so a pool of 1 starts no thread. If a thread cannot be started, the constructor
    /// joins the others and throws.
    explicit ThreadPool(int threads = 1);

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Calls `work(job)` for each job, in any order and maybe at once, and waits for all. `work` must not throw.
    template <typename Work>
    void parallel_for(std::size_t jobs, const Work& work) const {
        if (workers_ && jobs > 1) {
            run({jobs, &work, [](const void* erased, std::size_t job) { (*static_cast<const Work*>(erased))(job); }});
            return;
        }
        for (std::size_t job = 0; job < jobs; ++job) work(job);
    }

    /// Calls `work(first, length)` in parallel for chunks of the indices below `count`. A chunk of grains is small
    /// enough to stay in the cache.
    template <typename Work>
    void parallel_for_chunks(std::size_t count, const Work& work) const {
        constexpr std::size_t chunk_size = 4096;
        parallel_for((count + chunk_size - 1) / chunk_size,
                     [&](std::size_t job) { work(job * chunk_size, std::min(chunk_size, count - job * chunk_size)); });
    }

private:
    /// A loop's jobs with their type erased. Unlike a std::function, a Batch never allocates.
    struct Batch {
        std::size_t count = 0;
        const void* work = nullptr;
        void (*call)(const void* work, std::size_t job) = nullptr;
    };
    class Workers;

    void run(const Batch& batch) const;

    std::size_t size_;
    std::shared_ptr<Workers> workers_;
};

}  // namespace sandglyph::detail
