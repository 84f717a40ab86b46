// The networking alone: PORT TOKEN SCENE_FILE. The test locks the server after "failed", until "locked".
using System.IO;
using IMissYou;

static class Plain
{
    static void Main(string[] given)
    {
        Frames.Begin();
        var steps = 0;
        using (var stranger = new LinkClient(int.Parse(given[0]), "not the token"))
        {
            stranger.Disconnected += reason => { Frames.Tell("refused", reason); steps++; };
            Frames.Until(stranger.Poll, () => steps == 1);
        }
        using (var client = new LinkClient(int.Parse(given[0]), given[1]))
        {
            client.Connected += () => steps++;
            client.WantsToTalk += line => { Frames.Tell("greeted", line); steps++; };
            client.Failed += reason => { Frames.Tell("failed", reason); steps++; };
            Frames.Until(client.Poll, () => steps == 2);
            client.Send("SceneMessage", LinkJson.Parse(File.ReadAllText(given[2])));
            client.Send("MoveMessage", new[] {
                new Fields { { "name", "Mira" }, { "position", new[] { -3.5f, 0, 2.5f } } },
                new Fields { { "name", "user" }, { "position", new[] { -2.25f, 0, 2 } } } });
            Frames.Until(client.Poll, () => steps == 3);
            client.Prompt("Mira", "Tom", "\"Эй\" \\ 🙂\nгде мы?", line => { Frames.Tell("answered", line); steps++; });
            Frames.Until(client.Poll, () => steps == 4);
            client.Prompt("Nobody", "Tom", "hello", line => { });
            Frames.Until(client.Poll, () => client.IsLocked);
            Frames.Tell("locked", client.IsConnected);
            Frames.Until(client.Poll, () => steps == 6 && !client.IsLocked);
            client.Send("GetPersonaMessage", new Fields { { "name", "Mira" } },
                profile => { Frames.Tell("again", profile); steps++; });
            Frames.Until(client.Poll, () => steps == 7);
        }
    }
}
