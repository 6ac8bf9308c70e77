#include "parts.hpp"

int main(int argc, char** argv) {
  using namespace char3::bench;
  return run_session(argc, argv, [](Session& session) {
    if (session.folder) write_facts(*session.folder);
    session.attempt("curves", [&] { time_curves(session); });
    time_shared_work(session);
    time_papers(session);
    time_families(session);
    if (session.filter) time_operations(session);
  });
}
