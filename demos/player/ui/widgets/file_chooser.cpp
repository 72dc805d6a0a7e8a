#include "ui/widgets/file_chooser.hpp"

#include "base/strings.hpp"
#include "import/backdrop_file.hpp"
#include "import/logo_files.hpp"
#include "platform/files.hpp"
#include "platform/user.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

/// Lists the parent folder or else the drives, then the folders, each with a slash at its end, and then the files.
std::vector<std::string> entries_of(const fs::path& folder, const std::vector<std::string>& endings) {
    std::vector<std::string> entries;
    for (const FolderEntry& entry : list_folder(folder)) {
        if (entry.is_folder) {
            entries.push_back(entry.name.string() + "/");
        } else if (std::ranges::count(endings, detail::lower_case(entry.name.extension().string())) > 0) {
            entries.push_back(entry.name.string());
        }
    }
    std::ranges::sort(entries, {}, [](const std::string& name) {
        return std::pair{!name.ends_with('/'), detail::lower_case(name)};
    });
    const std::vector<std::string> above =
        normal_path(folder).has_relative_path() ? std::vector<std::string>{"../"} : drives();
    entries.insert(entries.begin(), above.begin(), above.end());
    return entries;
}

/// Lays a picture, or a video's first frame, on a grey against which both black and white artwork show.
app::Image thumbnail_of(const fs::path& file) {
    constexpr Size size{192, 128};
    if (kind_of(file) == FileKind::video) return open_backdrop(file.string(), size, window_backdrop_fps)->at({}, size);
    const std::shared_ptr<const Logo> logo = read_logo({.logo = file.string(), .photo = true}, size);
    app::Image whole{logo->size};
    std::ranges::copy(logo->pixels, whole.pixels().begin());
    app::Image image = app::shrunk(whole, size.width);
    for (Colour& pixel : image.pixels()) {
        const auto on_grey = [&](int channel) {
            return static_cast<std::uint8_t>(140 + (channel - 140) * pixel.a / 255);
        };
        pixel = {on_grey(pixel.r), on_grey(pixel.g), on_grey(pixel.b)};
    }
    return image;
}

const sf::Texture* texture_of(Thumbnails& thumbnails, const fs::path& file) {
    if (!is_picture(kind_of(file)) && kind_of(file) != FileKind::video) return nullptr;
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return nullptr;
    const auto ticks = static_cast<std::int64_t>(fs::last_write_time(file, ignored).time_since_epoch().count());
    const std::string written = std::to_string(ticks);
    return thumbnails.get(file.string() + "\n" + written, [file] { return thumbnail_of(file); });
}

}  // namespace

FileChooser::FileChooser(const std::string& name, std::vector<std::string> endings) : endings_{std::move(endings)} {
    std::error_code ignored;
    typed_ = (fs::current_path(ignored) / name).string();
}

void FileChooser::start_at(const fs::path& file) {
    if (!file.empty()) typed_ = file.string();
    refresh();
}

fs::path FileChooser::path() const {
    return absolute_path(typed_path(typed_));
}

fs::path FileChooser::path_to_write(const std::string& ending) const {
    fs::path file = path();
    if (!file.has_filename()) throw Error{"Type a name for the file"};
    const std::string typed_ending = detail::lower_case(file.extension().string());
    if (typed_ending == ending) return file;
    if (typed_ending == ".png" || std::ranges::count(endings_, typed_ending) > 0) file.replace_extension();
    return file += ending;
}

bool FileChooser::lay_out_field(PanelForm& form) {
    form.focus_next_field_if(wants_focus_);
    if (!form.line("The path of a file", typed_)) return false;
    std::error_code ignored;
    if (!is_directory(path(), ignored)) return true;
    typed_ = (path() / "").string();
    form.focus().move_to(Focus::grid);
    return false;
}

bool FileChooser::lay_out_folder(PanelForm& form, float height) {
    std::error_code ignored;
    const fs::path folder = typed_.empty() ? fs::current_path(ignored) : path().parent_path();
    if (listed_ != folder) {
        listed_ = folder;
        entries_ = entries_of(folder, endings_);
        selected_ = 0;
    }
    show_heading("In " + normal_path(folder).string());
    std::function<const sf::Texture*(std::size_t)> picture_of;
    if (std::ranges::count(endings_, ".jpg") > 0)
        picture_of = [&](std::size_t entry) { return texture_of(form.thumbnails(), folder / entries_[entry]); };
    const auto chosen = form.tall_list("folder", entries_, selected_, height, picture_of);
    if (!chosen) return false;
    const std::string& entry = entries_[*chosen];
    const bool is_folder = entry.ends_with('/');
    typed_ = normal_path(is_folder ? folder / entry / fs::path{typed_}.filename() : folder / entry).string();
    return !is_folder;
}

void FileChooser::open(const fs::path& file) {
    start_at(file);
    is_open_ = true;
}

bool FileChooser::lay_out_picker(PanelForm& form, const char* title, const char* back) {
    if (form.heading_button(title, {back})) is_open_ = false;
    const bool entered = lay_out_field(form);
    const bool chosen = lay_out_folder(form) || entered;
    if (chosen) is_open_ = false;
    return chosen;
}

bool may_replace(const fs::path& file, app::Notices& notices) {
    return !exists(file) || notices.confirmed("'" + file.string() + "' exists. Press again to replace it");
}

}  // namespace sandglyph::player
