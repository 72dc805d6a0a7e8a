#include "base/thread_pool.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace sandglyph::detail {

class ThreadPool::Helpers {
public:
    /// Delegating makes the destructor run if a thread fails to start, so those that did start are joined.
    explicit Helpers(std::size_t count) : Helpers{} {
        threads_.reserve(count);
        while (threads_.size() < count) threads_.emplace_back([this] { help(); });
    }

    ~Helpers() {
        {
            const std::lock_guard lock{mutex_};
            stopping_ = true;
        }
        posted_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    void share(const Jobs& jobs) {
        std::unique_lock lock{mutex_};
        jobs_ = jobs;
        next_ = 0;
        posted_.notify_all();
        work(lock);
        idle_.wait(lock, [&] { return working_ == 0; });
    }

private:
    Helpers() = default;

    void help() {
        std::unique_lock lock{mutex_};
        while (true) {
            posted_.wait(lock, [&] { return stopping_ || next_ < jobs_.count; });
            if (stopping_) return;
            work(lock);
        }
    }

    void work(std::unique_lock<std::mutex>& lock) {
        ++working_;
        lock.unlock();
        for (std::size_t job = next_++; job < jobs_.count; job = next_++) jobs_.call(jobs_.work, job);
        lock.lock();
        if (--working_ == 0) idle_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable idle_;
    Jobs jobs_;  ///< changes only while nobody works
    std::atomic<std::size_t> next_ = 0;
    int working_ = 0;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

ThreadPool::ThreadPool(int threads)
    : size_{static_cast<std::size_t>(threads)}, helpers_{size_ > 1 ? std::make_shared<Helpers>(size_ - 1) : nullptr} {}

void ThreadPool::share(const Jobs& jobs) const {
    helpers_->share(jobs);
}

}  // namespace sandglyph::detail
