#include "storage/scene_folder.hpp"

#include "base/limits.hpp"
#include "export/png.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

#include <SFML/Graphics/Image.hpp>

#include <cstring>
#include <future>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;
using Reply = app::SceneStore::Reply;

/// Returns why a name cannot be used, or null if it can.
const char* name_error(const std::string& name) {
    constexpr std::size_t longest = 200;
    const auto forbidden = [](unsigned char byte) { return byte < ' ' || byte == '/' || byte == '\\'; };
    if (name.size() > longest) return "A save's name may be 200 bytes long";
    if (name.starts_with('.') || std::ranges::any_of(name, forbidden))
        return "A save's name cannot start with a dot or hold a slash";
    if (is_reserved_name(name)) return "This system allows no such name for a save";
    return nullptr;
}

std::int64_t time_of(const fs::path& file) {
    std::error_code ignored;
    return static_cast<std::int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count());
}

/// Does some work on a thread, so that a slow disk does not stall the window.
app::SceneStore::Request start_request(std::function<void(Reply&)> work) {
    const std::shared_future<Reply> result = std::async(std::launch::async, [work = std::move(work)] {
        Reply reply;
        try {
            work(reply);
        } catch (const std::exception& error) {
            reply.failure = error.what();
        }
        return reply;
    });
    return [result](bool wait) {
        const bool done = wait || result.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        return done ? result.get() : Reply{.done = false};
    };
}

}  // namespace

SceneFolder::SceneFolder(fs::path data_folder) : folder_{std::move(data_folder)} {
    std::error_code ignored;  // If the folder cannot be made, the lock is not held.
    fs::create_directories(folder_, ignored);
    lock_ = lock_file(folder_ / "working.lock");
    if (!lock_) return;
    remove_temporary_files(folder_);
    remove_temporary_files(folder_ / "saves");
}

std::vector<SceneFolder::Entry> SceneFolder::list() const {
    std::vector<Entry> entries;
    std::error_code ignored;  // With no folder there are no saves.
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_ / "saves", ignored}) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == ".json" && name_error(name) == nullptr)
            entries.push_back({name, time_of(entry.path())});
    }
    return entries;
}

bool SceneFolder::has(const std::string& name) const {
    std::error_code ignored;
    return name_error(name) == nullptr && fs::exists(file(name), ignored);
}

SceneFolder::Request SceneFolder::read(const std::string& name) {
    return start_request([this, name](Reply& reply) {
        const fs::path path = file(name);
        if (std::error_code ignored; fs::status(path, ignored).type() == fs::file_type::not_found) return;
        reply.json = with_file_in_errors(path, [&] { return read_file(path, detail::max_json_mebibytes); });
    });
}

SceneFolder::Request SceneFolder::write(const std::string& name, std::function<Contents()> make, IfTaken if_taken) {
    return start_request([this, name, if_taken, make = std::move(make)](Reply& reply) {
        const fs::path path = file(name);
        const Contents contents = with_file_in_errors(path, make);
        make_folder(path.parent_path());
        if (if_taken == IfTaken::fail && has(name)) throw Error{"another window has just taken that name"};
        write_file(path, contents.json);
        reply.time = time_of(path);
        try {
            if (contents.thumbnail) write_file(file(name, ".png"), encode_png(*contents.thumbnail));
        } catch (const Error&) {
            // The scene is saved, and the list shows it without a picture.
        }
    });
}

SceneFolder::Request SceneFolder::remove(const std::string& name) {
    return start_request([this, name](Reply& /*reply*/) {
        fs::remove(file(name));
        fs::remove(file(name, ".png"));
    });
}

app::Image SceneFolder::thumbnail(const std::string& name) const {
    sf::Image loaded;
    if (!loaded.loadFromFile(file(name, ".png").string())) throw Error{"'" + name + "' has no thumbnail"};
    app::Image image{{static_cast<int>(loaded.getSize().x), static_cast<int>(loaded.getSize().y)}};
    std::memcpy(&image.pixels().front().r, loaded.getPixelsPtr(), image.pixels().size_bytes());
    return image;
}

fs::path SceneFolder::file(const std::string& name, const char* extension) const {
    if (name == working_scene) return folder_ / "working.json";
    if (const char* fault = name_error(name)) throw Error{fault};
    return folder_ / "saves" / (name + extension);
}

}  // namespace sandglyph::player
