// The connection to I Miss You. No UnityEngine here, so any .NET program can use it.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Threading;

namespace IMissYou
{
    /// <summary>
    /// Connects, and connects again, on threads of its own. No call blocks. Every event and callback runs inside
    /// Poll, on the thread that calls it; call Send from that thread too.
    /// </summary>
    public sealed class LinkClient : IDisposable
    {
        const int RetryMilliseconds = 1000;

        /// <summary>After each successful Hello. Send the scene here: the server may have been restarted.</summary>
        public event Action Connected;
        /// <summary>Why there is no connection. The same reason is not given twice in a row.</summary>
        public event Action<string> Disconnected;
        public event Action<Fields> WantsToTalk;
        /// <summary>Why a request failed.</summary>
        public event Action<string> Failed;

        readonly int port;
        readonly string token;
        readonly ConcurrentQueue<Action> inbox = new ConcurrentQueue<Action>();
        readonly Dictionary<int, Action<Fields>> waiting = new Dictionary<int, Action<Fields>>();
        readonly ManualResetEvent disposed = new ManualResetEvent(false);
        volatile TcpClient socket;
        BlockingCollection<string> outbox;
        string lastReason;
        int lastId;

        public bool IsConnected { get { return outbox != null; } }
        /// <summary>Whether I Miss You waits for its passcode. The client connects by itself once that is entered.</summary>
        public bool IsLocked { get; private set; }

        public LinkClient(int port, string token)
        {
            this.port = port;
            this.token = token.Trim();
            new Thread(Run) { IsBackground = true, Name = "I Miss You link" }.Start();
        }

        /// <summary>`done` gets the reply's data, and is not called where the request fails.</summary>
        public void Send(string type, object data, Action<Fields> done = null)
        {
            if (!IsConnected)
            {
                Fail(type + " was not sent: I Miss You is " + (IsLocked ? "locked." : "not connected."));
                return;
            }
            if (done != null) waiting[lastId + 1] = done;
            outbox.Add(Line(++lastId, type, data));
        }

        public void Prompt(string persona, string user, string message, Action<Fields> done)
        {
            Send("PromptMessage",
                new Fields { { "persona_name", persona }, { "user_name", user }, { "message", message } }, done);
        }

        /// <summary>Call it once a frame.</summary>
        public void Poll()
        {
            Action action;
            while (inbox.TryDequeue(out action)) action();
        }

        public void Dispose()
        {
            disposed.Set();
            var open = socket;
            if (open != null) open.Close();
        }

        static string Line(int id, string type, object data)
        {
            return LinkJson.Write(new Fields { { "id", id }, { "type", type }, { "data", data } }) + "\n";
        }

        void Run()
        {
            do
            {
                var lines = new BlockingCollection<string>();
                var ending = new CancellationTokenSource();
                Fields ended;
                try
                {
                    using (socket = new TcpClient { NoDelay = true })
                    {
                        if (disposed.WaitOne(0)) return;
                        ended = Converse(socket, lines, ending.Token);
                    }
                }
                catch (Exception error) when (IsBreak(error) || error is FormatException)
                {
                    ended = Reason("I Miss You does not answer on port " + port + "; turn on its game link.");
                }
                ending.Cancel();
                inbox.Enqueue(() => Lost(ended.Text("error"), ended.Flag("locked")));
            } while (!disposed.WaitOne(RetryMilliseconds));
        }

        static Fields Reason(string error)
        {
            return new Fields { { "error", error } };
        }

        Fields Converse(TcpClient client, BlockingCollection<string> lines, CancellationToken ending)
        {
            client.Connect(IPAddress.Loopback, port);
            var stream = client.GetStream();
            lines.Add(Line(0, "Hello", new Fields { { "token", token } }));
            new Thread(() => WriteAll(stream, lines, ending)) { IsBackground = true }.Start();
            var reader = new StreamReader(stream, Encoding.UTF8);
            for (string line; (line = reader.ReadLine()) != null;)
            {
                var packet = LinkJson.Parse(line) as Fields ?? new Fields();
                if (packet.Text("type") != "HelloResponse") inbox.Enqueue(() => Receive(packet));
                else if (packet.Text("status") == "Success") inbox.Enqueue(() => Greeted(lines));
                else return packet.Child("data");
            }
            return Reason("I Miss You closed the link.");
        }

        static void WriteAll(Stream stream, BlockingCollection<string> lines, CancellationToken ending)
        {
            try
            {
                foreach (var line in lines.GetConsumingEnumerable(ending))
                {
                    var bytes = Encoding.UTF8.GetBytes(line);
                    stream.Write(bytes, 0, bytes.Length);
                }
            }
            catch (Exception error) when (IsBreak(error) || error is OperationCanceledException)
            {
                // The reader meets the same break, and reports it.
            }
        }

        static bool IsBreak(Exception error)
        {
            // ObjectDisposedException is an InvalidOperationException.
            return error is IOException || error is SocketException || error is InvalidOperationException;
        }

        void Greeted(BlockingCollection<string> lines)
        {
            outbox = lines;
            lastReason = null;
            IsLocked = false;
            if (Connected != null) Connected();
        }

        void Lost(string reason, bool locked)
        {
            outbox = null;
            IsLocked = locked;
            var unanswered = waiting.Count > 0;
            waiting.Clear();
            if (unanswered) Fail("The link broke before a reply came.");
            if (reason != lastReason && Disconnected != null) Disconnected(reason);
            lastReason = reason;
        }

        void Receive(Fields packet)
        {
            var data = packet.Child("data");
            if (packet.Text("type") == "WantsToTalk")
            {
                if (WantsToTalk != null) WantsToTalk(data);
                return;
            }
            var id = (int)packet.Number("id");
            Action<Fields> done;
            if (waiting.TryGetValue(id, out done)) waiting.Remove(id);
            if (packet.Text("status") != "Success") Fail(data.Text("error"));
            else if (done != null) done(data);
        }

        void Fail(string reason)
        {
            if (Failed != null) Failed(reason);
        }
    }
}
