#include "parts.hpp"

int main(int argc, char** argv) {
  using namespace char3::bench;
  return run_session(argc, argv, [](Session& session) {
    if (session.folder) write_facts(*session.folder);
    register_curves(session);
    register_shared_work(session);
    register_torus(session);
    register_papers(session);
    register_families(session);
    register_operations(session);
  });
}
