#pragma once

#include <sandglyph/scene.hpp>

#include <array>
#include <functional>
#include <string>

namespace sandglyph::detail {

struct CheckResult {
    bool passed = false;
    std::string finding;
};

/// Takes one step. The caller supplies it, so that it can cut a run short, or test a check with a fault.
using Stepper = std::function<void(Scene&)>;

/// A check of one property of the rules, which it makes by stepping copies of a scene.
struct SceneCheck {
    const char* name;
    CheckResult (*run)(const Scene&, const Stepper&);
};

[[nodiscard]] const std::array<SceneCheck, 3>& scene_checks();

}  // namespace sandglyph::detail
