/* The least that a CGI program can do: print one fixed reply. The benchmark writes reply.inc,
   the bytes that ttt-cgi prints for one request, so that both send the same amount. */
#include <unistd.h>

static const unsigned char reply[] = {
#include "reply.inc"
};

int main(void) {
    return write(STDOUT_FILENO, reply, sizeof reply) != (ssize_t)sizeof reply;
}
