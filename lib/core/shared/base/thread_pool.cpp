#include "base/thread_pool.hpp"

#include <atomic>
#include <cassert>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace sandglyph::detail {

class ThreadPool::Workers {
public:
    /// Delegating makes the destructor run if a thread fails to start, so those that did start are joined.
    explicit Workers(std::size_t count) : Workers{} {
        threads_.reserve(count);
        while (threads_.size() < count) threads_.emplace_back([this] { serve(); });
    }

    ~Workers() {
        {
            const std::lock_guard lock{mutex_};
            stopping_ = true;
        }
        batch_posted_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    void run(const Batch& batch) {
        std::unique_lock lock{mutex_};
        batch_ = batch;
        next_ = 0;
        batch_posted_.notify_all();
        take_jobs(lock);
        idle_.wait(lock, [&] { return busy_threads_ == 0; });
    }

private:
    Workers() = default;

    void serve() {
        std::unique_lock lock{mutex_};
        while (true) {
            batch_posted_.wait(lock, [&] { return stopping_ || next_ < batch_.count; });
            if (stopping_) return;
            take_jobs(lock);
        }
    }

    void take_jobs(std::unique_lock<std::mutex>& lock) {
        ++busy_threads_;
        lock.unlock();
        for (std::size_t job = next_++; job < batch_.count; job = next_++) batch_.call(batch_.work, job);
        lock.lock();
        if (--busy_threads_ == 0) idle_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable batch_posted_;
    std::condition_variable idle_;
    /// The batch changes only while no thread is busy, so busy threads read it without the lock.
    Batch batch_;
    std::atomic<std::size_t> next_ = 0;
    int busy_threads_ = 0;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

ThreadPool::ThreadPool(int threads)
    : size_{has_threads ? static_cast<std::size_t>(threads) : 1},
      workers_{size_ > 1 ? std::make_shared<Workers>(size_ - 1) : nullptr} {
    assert(threads >= 1);
}

void ThreadPool::run(const Batch& batch) const {
    workers_->run(batch);
}

}  // namespace sandglyph::detail
