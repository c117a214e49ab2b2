// The two ZeroMQ sockets. Pointers and size_t are 64 bits wide, so they are declared as long.
#import "libzmq.dll"
long zmq_ctx_new();
int zmq_ctx_term(long context);
long zmq_socket(long context, int type);
int zmq_close(long socket);
int zmq_bind(long socket, const uchar &endpoint[]);
int zmq_setsockopt(long socket, int option, const uchar &value[], long size);
int zmq_getsockopt(long socket, int option, int &value, long &size);
int zmq_send(long socket, const uchar &data[], long size, int flags);
int zmq_recv(long socket, uchar &data[], long size, int flags);
#import

#define GB_ZMQ_PUB 1
#define GB_ZMQ_ROUTER 6
#define GB_ZMQ_RCVMORE 13
#define GB_ZMQ_LINGER 17
#define GB_ZMQ_MAXMSGSIZE 22
#define GB_ZMQ_DONTWAIT 1
#define GB_ZMQ_SNDMORE 2

#define GB_LONGEST_PEER 255
#define GB_LONGEST_COMMAND 16384
// Past this, libzmq hangs up on the sender instead of storing its message.
#define GB_LONGEST_FRAME 1048576

long g_context = 0;
long g_commandSocket = 0;
long g_eventSocket = 0;
uchar g_peer[];
int g_peerSize = 0;
uchar g_received[];

bool SetOption(long socket, int option, long value, int size) {
    uchar bytes[];
    ArrayResize(bytes, size);
    for (int i = 0; i < size; i++) {
        bytes[i] = (uchar)((value >> (8 * i)) & 0xFF);
    }
    return zmq_setsockopt(socket, option, bytes, size) == 0;
}

bool Listen(long socket, int port) {
    if (socket == 0 || !SetOption(socket, GB_ZMQ_LINGER, 0, 4) || port < 1 || port > 65535) {
        return false;
    }
    uchar endpoint[];
    StringToCharArray("tcp://127.0.0.1:" + IntegerToString(port), endpoint, 0, -1, CP_UTF8);
    return SetOption(socket, GB_ZMQ_MAXMSGSIZE, GB_LONGEST_FRAME, 8) && zmq_bind(socket, endpoint) == 0;
}

bool OpenSockets(int commandPort, int eventPort) {
    ArrayResize(g_peer, GB_LONGEST_PEER);
    ArrayResize(g_received, GB_LONGEST_COMMAND);
    g_context = zmq_ctx_new();
    if (g_context == 0) {
        return false;
    }
    g_commandSocket = zmq_socket(g_context, GB_ZMQ_ROUTER);
    g_eventSocket = zmq_socket(g_context, GB_ZMQ_PUB);
    return Listen(g_commandSocket, commandPort) && Listen(g_eventSocket, eventPort);
}

// The sockets go first, or the context would wait for them and the ports would stay taken.
void CloseSockets() {
    if (g_commandSocket != 0) {
        zmq_close(g_commandSocket);
    }
    if (g_eventSocket != 0) {
        zmq_close(g_eventSocket);
    }
    if (g_context != 0) {
        zmq_ctx_term(g_context);
    }
    g_commandSocket = 0;
    g_eventSocket = 0;
    g_context = 0;
}

bool HasMoreFrames() {
    int more = 0;
    long size = 4;
    return zmq_getsockopt(g_commandSocket, GB_ZMQ_RCVMORE, more, size) == 0 && more != 0;
}

// Takes the next message into g_received. `size` is its full size, even if it did not fit; 0 unless it is one frame.
bool Receive(int &size) {
    g_peerSize = zmq_recv(g_commandSocket, g_peer, GB_LONGEST_PEER, GB_ZMQ_DONTWAIT);
    if (g_peerSize < 0) {
        return false;
    }
    int frames = 0;
    size = 0;
    while (size >= 0 && HasMoreFrames()) {
        size = zmq_recv(g_commandSocket, g_received, GB_LONGEST_COMMAND, GB_ZMQ_DONTWAIT);
        frames++;
    }
    if (frames != 1 || size < 0 || g_peerSize > GB_LONGEST_PEER) {
        size = 0;
    }
    return true;
}

void SendText(long socket, string text) {
    uchar bytes[];
    int size = StringToCharArray(text, bytes, 0, -1, CP_UTF8) - 1; // The count includes a final 0.
    zmq_send(socket, bytes, size, GB_ZMQ_DONTWAIT);
}

// To the sender of the message that was received last.
void SendReply(string text) {
    if (zmq_send(g_commandSocket, g_peer, g_peerSize, GB_ZMQ_DONTWAIT | GB_ZMQ_SNDMORE) >= 0) {
        SendText(g_commandSocket, text);
    }
}
