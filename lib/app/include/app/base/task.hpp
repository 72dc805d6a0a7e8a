#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace sandglyph::app {

/// Work that a front end has been asked to do in the background. Destroying a job waits until its work has ended.
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    virtual ~Job() = default;

    [[nodiscard]] virtual bool done() const = 0;
};

/// Long work calls this now and then. It may throw to end the work.
using PollCallback = std::function<void()>;

/// Starts some work, which never throws. An executor that has finished the work already may return null.
using Executor = std::function<std::unique_ptr<Job>(std::function<void()> work)>;

/// The executor for a front end that has no threads.
inline std::unique_ptr<Job> run_at_once(const std::function<void()>& work) {
    work();
    return nullptr;
}

/// The result of a function that an Executor runs. Destroying or replacing a task waits for the function to end.
template <typename Result>
class Task {
public:
    Task() = default;

    Task(const Executor& executor, std::function<Result()> work) : outcome_{std::make_shared<Outcome>()} {
        job_ = executor([outcome = outcome_, function = std::move(work)] {
            try {
                outcome->result.emplace(function());
            } catch (...) {
                outcome->failure = std::current_exception();
            }
        });
    }

    /// Whether a function has been started whose result is still to be taken.
    [[nodiscard]] bool pending() const { return outcome_ != nullptr; }
    /// Whether `take` would return at once.
    [[nodiscard]] bool ready() const { return pending() && (!job_ || job_->done()); }

    /// Waits for a pending function. Returns its result, or throws what it threw.
    Result take() {
        job_.reset();
        const std::shared_ptr<Outcome> outcome = std::move(outcome_);
        if (outcome->failure) std::rethrow_exception(outcome->failure);
        return std::move(*outcome->result);
    }

private:
    struct Outcome {
        std::optional<Result> result;
        std::exception_ptr failure;
    };

    std::shared_ptr<Outcome> outcome_;
    std::unique_ptr<Job> job_;
};

}  // namespace sandglyph::app
