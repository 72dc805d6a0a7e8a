#include "platform/child_process.hpp"

#include "platform/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <future>
#include <mutex>

namespace sandglyph::player {
namespace {

constexpr DWORD poll_milliseconds = 20;

/// Returns the path as the registry has it now. An installer changes it there, and not in a program that is running.
std::wstring stored_path(HKEY root, const wchar_t* key) {
    constexpr DWORD longest_variable = 32768;
    std::vector<wchar_t> path(longest_variable);
    DWORD size = longest_variable * sizeof(wchar_t);
    const LSTATUS status = RegGetValueW(root, key, L"Path", RRF_RT_REG_SZ, nullptr, path.data(), &size);
    return status == ERROR_SUCCESS ? path.data() : L"";
}

/// Looks beside this program, and then along the path. Windows itself would try the current folder too, and would give
/// a batch file to a shell.
std::filesystem::path find_program(const std::string& name) {
    const wchar_t* const path = _wgetenv(L"PATH");
    std::wstring folders = path != nullptr ? path : L"";
    folders +=
        L';' + stored_path(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Control\Session Manager\Environment)");
    folders += L';' + stored_path(HKEY_CURRENT_USER, L"Environment");
    std::erase(folders, L'"');
    std::filesystem::path folder = program_file().parent_path();
    for (std::size_t at = 0;;) {
        std::filesystem::path program = folder / (name + ".exe");
        if (std::error_code ignored; folder.has_root_directory() && is_regular_file(program, ignored)) return program;
        if (at > folders.size()) throw std::system_error{std::make_error_code(std::errc::no_such_file_or_directory)};
        const std::size_t end = std::min(folders.find(L';', at), folders.size());
        folder = folders.substr(at, end - at);
        at = end + 1;
    }
}

/// Quotes an argument as the C runtime unquotes it. A backslash is special only in a run that a quote follows.
std::string in_quotes(const std::string& argument) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char character : argument) {
        if (character == '"') quoted.append(backslashes + 1, '\\');
        backslashes = character == '\\' ? backslashes + 1 : 0;
        quoted += character;
    }
    return quoted.append(backslashes, '\\') + '"';
}

struct Pipe {
    Pipe() {
        constexpr DWORD capacity = 1U << 20U;
        std::array<HANDLE, 2> ends{};
        if (CreatePipe(&ends.front(), &ends.back(), nullptr, capacity) == 0) throw std::system_error{last_error()};
        read_end.reset(ends.front());
        write_end.reset(ends.back());
    }

    Handle read_end;
    Handle write_end;
};

/// Starts a program in a job, with these as its input, output and errors. It inherits no other handle, or it would hold
/// open the pipes of a child that another thread starts meanwhile.
Handle start_in_job(HANDLE job, const std::vector<std::string>& command, std::array<HANDLE, 3> streams) {
    const std::filesystem::path program = find_program(command.front());
    std::wstring line;
    for (const std::string& argument : command) line += (line.empty() ? L"" : L" ") + to_wide(in_quotes(argument));
    for (HANDLE stream : streams) SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                              sizeof streams, nullptr, nullptr);
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    // With a hidden console of its own, the child does not take a Ctrl-C in ours for the end of its work.
    const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_SUSPENDED;
    PROCESS_INFORMATION started{};
    CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup.StartupInfo,
                   &started);
    const std::error_code cause = last_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (started.hProcess == nullptr) throw std::system_error{cause};
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(Handle{started.hThread}.get());
    return Handle{started.hProcess};
}

}  // namespace

/// Keeps the start of what a child prints.
class ChildMessages {
public:
    /// Reads a pipe to its end, so that its writer never waits.
    void read_from(Handle pipe) {
        std::array<char, 2048> block{};
        for (DWORD length = 0; ReadFile(pipe.get(), block.data(), DWORD{block.size()}, &length, nullptr) != 0;) {
            const std::scoped_lock lock{mutex_};
            if (text_.size() < ChildProcess::max_messages) text_.append(block.data(), length);
            std::erase(text_, '\r');
        }
    }
    [[nodiscard]] std::string text() {
        const std::scoped_lock lock{mutex_};
        return text_;
    }

private:
    std::mutex mutex_;
    std::string text_;
};

struct ChildProcess::State {
    /// Ends the child and whatever it has started, as a package manager's stand-in starts the real program.
    void kill() const {
        TerminateJobObject(job.get(), EXIT_FAILURE);
        TerminateProcess(process.get(), EXIT_FAILURE);
        WaitForSingleObject(process.get(), INFINITE);
    }

    Handle job = open_job();
    Handle process;
    Handle input;
    Handle output;
    ChildMessages messages;
    std::future<void> reading;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : state_{std::make_unique<State>()} {
    Pipe input;
    Pipe output;
    Pipe messages;
    state_->process = start_in_job(state_->job.get(), command,
                                   {input.read_end.get(), output.write_end.get(), messages.write_end.get()});
    state_->input = std::move(input.write_end);
    state_->output = std::move(output.read_end);
    state_->reading =
        std::async(std::launch::async, &ChildMessages::read_from, &state_->messages, std::move(messages.read_end));
}

ChildProcess::~ChildProcess() {
    state_->kill();
}

// A write to a pipe cannot time out, so another thread makes it.
bool ChildProcess::write(std::span<const std::byte> bytes, const PollCallback& on_poll) const {
    std::future<bool> writing = std::async(std::launch::async, [&] {
        DWORD written = 0;
        return WriteFile(state_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0;
    });
    try {
        while (writing.wait_for(std::chrono::milliseconds{poll_milliseconds}) != std::future_status::ready) on_poll();
    } catch (...) {
        state_->kill();
        throw;
    }
    return writing.get();
}

bool ChildProcess::read(std::span<std::byte> bytes) const {
    for (DWORD taken = 0; !bytes.empty(); bytes = bytes.subspan(taken)) {
        if (ReadFile(state_->output.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &taken, nullptr) == 0)
            return false;
    }
    return true;
}

std::optional<std::string> ChildProcess::finish(const PollCallback& on_poll) {
    state_->input.reset();
    while (WaitForSingleObject(state_->process.get(), poll_milliseconds) == WAIT_TIMEOUT) on_poll();
    DWORD status = 0;
    GetExitCodeProcess(state_->process.get(), &status);
    state_->kill();
    state_->reading.wait();
    if (status == 0) return std::nullopt;
    const std::string text = messages();
    return text.empty() ? "exit status " + std::to_string(status) : text;
}

std::string ChildProcess::messages() const {
    return state_->messages.text();
}

std::string how_to_install_ffmpeg() {
    return "Run 'winget install ffmpeg', or put ffmpeg.exe beside sandglyph.exe";
}

}  // namespace sandglyph::player
