#pragma once

#include "app/sandbox/check_runner.hpp"
#include "platform/threads.hpp"
#include "ui/sandbox/sandbox_context.hpp"

#include <string>

namespace sandglyph::player {

/// The page for the rules, edges, grid size, view and seed, and for the scene checks.
class WorldPage {
public:
    explicit WorldPage(Size screen) : screen_{screen} {}

    void lay_out(SandboxContext& context);
    /// Returns whether there is something new to show.
    bool update() { return checks_.poll(); }

private:
    void lay_out_size(SandboxContext& context);
    void lay_out_seed(SandboxContext& context);
    void lay_out_checks(SandboxContext& context);
    void resize(SandboxContext& context, Size size) const;

    Size screen_;
    std::string size_text_;
    std::string seed_text_;
    bool editing_seed_ = false;
    std::uint64_t action_checked_ = 0;
    app::CheckRunner checks_{run_on_thread};
};

}  // namespace sandglyph::player
