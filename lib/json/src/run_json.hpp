#pragma once

#include "scene/run.hpp"

#include <functional>
#include <string>
#include <string_view>

// A baked run is a scene with one key more, so it opens as its start wherever a scene does.
namespace sandglyph::detail {

/// Reads a run. A plain scene is a run of no steps. Throws Error, naming the key or row at fault.
/// `warn` is given a line for each unknown key.
[[nodiscard]] Run run_from_json(std::string_view json, const std::function<void(const std::string&)>& warn = {});
[[nodiscard]] std::string run_to_json(const Run& run);

}  // namespace sandglyph::detail
