#include "base/thread_pool.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace sandglyph::detail {

class ThreadPool::Helpers {
public:
    explicit Helpers(std::size_t count) {
        while (threads_.size() < count) threads_.emplace_back([this](const std::stop_token& stop) { help(stop); });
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
    void help(const std::stop_token& stop) {
        std::unique_lock lock{mutex_};
        while (posted_.wait(lock, stop, [&] { return next_ < jobs_.count; })) work(lock);
    }

    void work(std::unique_lock<std::mutex>& lock) {
        ++working_;
        lock.unlock();
        for (std::size_t job = next_++; job < jobs_.count; job = next_++) jobs_.call(jobs_.work, job);
        lock.lock();
        if (--working_ == 0) idle_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::condition_variable idle_;
    Jobs jobs_;  ///< changes only while nobody works
    std::atomic<std::size_t> next_ = 0;
    int working_ = 0;
    std::vector<std::jthread> threads_;  ///< last, so that they end first
};

ThreadPool::ThreadPool(int threads)
    : size_{static_cast<std::size_t>(threads)}, helpers_{size_ > 1 ? std::make_shared<Helpers>(size_ - 1) : nullptr} {}

void ThreadPool::share(const Jobs& jobs) const {
    helpers_->share(jobs);
}

}  // namespace sandglyph::detail
