#pragma once

#include "app/image/image.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sandglyph::app {

/// Where a front end keeps scenes by name: a folder, or a browser's storage. It decides nothing, as Saves does that.
class SceneStore {
public:
    /// The name of the working scene, which is not listed.
    static constexpr const char* working_scene = "";

    struct Entry {
        std::string name;
        std::int64_t time = 0;  ///< of the last write, in any unit
    };

    struct Contents {
        std::string json;
        std::optional<Image> thumbnail{};
    };

    struct Reply {
        bool done = true;
        std::string failure{};              ///< the cause, or empty if all went well
        std::optional<std::string> json{};  ///< what a read found, if there is such a scene
    };

    /// Asks how a request stands. With `wait`, it blocks until the request is done, which a browser cannot do.
    using Request = std::function<Reply(bool wait)>;

    SceneStore() = default;
    SceneStore(const SceneStore&) = delete;
    SceneStore& operator=(const SceneStore&) = delete;
    virtual ~SceneStore() = default;

    /// Whether this window may write the working scene. Only one at a time may.
    [[nodiscard]] virtual bool owns_working_scene() const = 0;
    [[nodiscard]] virtual std::vector<Entry> list() const = 0;
    /// Whether a write would replace a save. Some disks take names that differ in case for the same.
    [[nodiscard]] virtual bool has(const std::string& name) const {
        return std::ranges::count(list(), name, &Entry::name) > 0;
    }

    /// A read of the working scene must be done once it has been waited for.
    [[nodiscard]] virtual Request read(const std::string& name) = 0;
    /// Writes a scene whole or not at all. `make` may be run on another thread, and what it throws is the failure.
    [[nodiscard]] virtual Request write(const std::string& name, std::function<Contents()> make) = 0;
    [[nodiscard]] virtual Request remove(const std::string& name) = 0;
};

}  // namespace sandglyph::app
