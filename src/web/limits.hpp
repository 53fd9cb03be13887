// The limits of the site. docs/hosting.md lists them for the people who run a server.
#pragma once

#include "record/read.hpp"
#include "web/http/limits.hpp"

namespace tictactoe::web::limits {

constexpr std::size_t form_bytes = 16 * kib;
/// With room for a comment, and for the line ends that a browser doubles in pasted text.
constexpr std::size_t upload_bytes = max_study_bytes + kib * kib;
/// A file or a study of up to this size is read in a few milliseconds, on the serving thread.
constexpr std::size_t quick_file_bytes = 32 * kib;

/// An address whose studies would pass this gets no new one. Those that it has can grow to twice
/// as much, so that work in hand goes on.
constexpr std::size_t study_bytes_per_address = 64 * kib * kib;
/// What even the smallest study counts as.
constexpr std::size_t least_study_bytes = 4 * kib;
constexpr std::size_t cached_study_bytes = 128 * kib * kib;

constexpr std::chrono::minutes idle_room{2};
constexpr std::chrono::days unplayed_room{7};
constexpr int listed_at_once = 50;
constexpr int listed_unplayed_rooms = 3;
/// How long a change waits while another program holds the database's write lock.
constexpr std::chrono::seconds lock_patience{2};

constexpr std::size_t thinking_threads = 4;
constexpr std::size_t thinking_queue = 1024;
constexpr std::size_t thinking_bytes = 48 * kib * kib;
constexpr std::chrono::milliseconds thinking_time{1000};
/// However long the queue is.
constexpr std::chrono::milliseconds least_thinking_time{20};
/// Fewer than the threads, so that long reviews never hold up the computer's moves.
constexpr int running_reviews = 2;
constexpr std::size_t kept_reviews = 64;
/// Shared out among a game's positions.
constexpr std::chrono::milliseconds review_time{10'000};
constexpr std::chrono::milliseconds least_review_time{600};
/// A review loses its place in the queue when nobody has asked for it for this long.
constexpr std::chrono::seconds unwatched_review{5};
/// One analysis at a time thinks this long. Any others get `thinking_time` until it has ended.
constexpr std::chrono::milliseconds analysis_time{10'000};
/// One that is told to keep thinking goes on for this long, but gives way to others who wait.
constexpr std::chrono::hours longest_analysis{24};
/// To another such it gives way after a turn that doubles each time, up to this.
constexpr std::chrono::milliseconds longest_analysis_turn{320'000};
constexpr std::size_t kept_analyses = 256;
/// Of their texts. What the checker works out from them comes on top.
constexpr std::size_t cached_proof_bytes = 2 * kib * kib;
/// An analysis stops when nobody has asked for it for this long.
constexpr std::chrono::seconds unwatched_analysis{2};

}  // namespace tictactoe::web::limits
