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

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    struct Contents {
        std::string json;
        std::optional<Image> thumbnail{};
    };

    struct Reply {
        bool done = true;
        std::string failure{};              ///< the cause, or empty if all went well
        std::optional<std::string> json{};  ///< what a read found, if there is such a scene
        std::int64_t time = 0;              ///< what a write has made the time of its Entry
    };

    /// What a write does if there is a scene of that name already.
    enum class IfTaken { replace, fail };

    /// Asks how a request stands. With `wait`, it blocks until the request is done, which a browser cannot do.
    using Request = std::function<Reply(bool wait)>;

    virtual ~SceneStore() = default;

    /// The name under which this window's scene is saved as it changes. It starts as the working scene, except that a
    /// tab that is reloaded goes on with the name that it had.
    [[nodiscard]] virtual std::string autosave_name() const = 0;
    /// Whether this window may write under that name. Only one at a time may, and another may take over at any moment.
    [[nodiscard]] virtual bool owns_autosave() const = 0;
    /// Changes that name to a new one, which this window then owns.
    virtual void move_autosave(const std::string& name) = 0;

    /// The list may lag behind what other windows do.
    [[nodiscard]] virtual std::vector<Entry> list() const = 0;
    /// Whether a write would replace a save. Some disks take names that differ in case for the same.
    [[nodiscard]] virtual bool has(const std::string& name) const {
        return std::ranges::count(list(), name, &Entry::name) > 0;
    }

    /// A read under the first `autosave_name` must be done once it has been waited for.
    [[nodiscard]] virtual Request read(const std::string& name) = 0;
    /// Writes a scene whole or not at all. `make` may be run on another thread, and what it throws is the failure.
    [[nodiscard]] virtual Request write(const std::string& name, std::function<Contents()> make, IfTaken if_taken) = 0;
    [[nodiscard]] virtual Request remove(const std::string& name) = 0;
};

}  // namespace sandglyph::app
