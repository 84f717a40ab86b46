// Put one in the scene. It connects to I Miss You, and sends the scene and everyone's position.
using System.Collections.Generic;
using UnityEngine;

namespace IMissYou
{
    public class GameLink : MonoBehaviour
    {
        const int MostObjects = 5000;

        public int port = 9390;
        [Tooltip("From Settings > Games in I Miss You, or from what `serve` prints.")]
        public string token = "";
        [Tooltip("Its children are the places that personas learn: sectors, then arenas, then objects.")]
        public Transform world;
        public Transform player;
        public string playerName = "";
        [Tooltip("Empty uses the look in the user's profile.")]
        public string playerAppearance = "";
        public LinkedPersona[] personas = new LinkedPersona[0];
        public float secondsBetweenPositions = 0.25f;

        public LinkClient Client { get; private set; }

        float nextPositions;

        void OnEnable()
        {
            Client = new LinkClient(port, token);
            Client.Connected += SendScene;
            Client.Disconnected += reason => Debug.LogWarning(reason, this);
            Client.Failed += reason => Debug.LogWarning(reason, this);
            Client.WantsToTalk += Route;
            foreach (var persona in personas) persona.Link = this;
        }

        void OnDisable()
        {
            Client.Dispose();
        }

        void Update()
        {
            Client.Poll();
            if (!Client.IsConnected || Time.unscaledTime < nextPositions) return;
            nextPositions = Time.unscaledTime + secondsBetweenPositions;
            Client.Send("MoveMessage", Positions());
        }

        /// <summary>Call it again after objects have moved, come or gone.</summary>
        public void SendScene()
        {
            var objects = new List<object>();
            if (world != null) Collect(world, null, objects);
            var sceneName = string.IsNullOrEmpty(gameObject.scene.name) ? "Untitled" : gameObject.scene.name;
            Client.Send("SceneMessage", new Fields { { "scene", sceneName }, { "objects", objects } });
            Client.Send("MoveMessage", Positions(), reply =>
            {
                foreach (var unknown in reply.Items("unknown"))
                    Debug.LogWarning("I Miss You has no persona called " + unknown + ".", this);
            });
        }

        /// <summary>Something that happens where the player is, such as "the user picks up the cup".</summary>
        public void Report(string happening)
        {
            var entry = Entry("user", player);
            entry["events"] = new[] { happening };
            Client.Send("MoveMessage", new[] { entry });
        }

        static Fields Entry(string name, Transform body)
        {
            var entry = new Fields { { "name", name } };
            if (body != null) entry["position"] = new[] { body.position.x, body.position.y, body.position.z };
            return entry;
        }

        List<object> Positions()
        {
            var user = Entry("user", player);
            user["appearance"] = playerAppearance;
            var entries = new List<object> { user };
            foreach (var persona in personas)
                if (persona != null) entries.Add(Entry(persona.personaName, persona.transform));
            return entries;
        }

        void Collect(Transform parent, string path, List<object> objects)
        {
            foreach (Transform child in parent)
            {
                var isFigure = child == player || child.GetComponent<LinkedPersona>() != null;
                var isHidden = !child.gameObject.activeInHierarchy || child.name.Trim() == "";
                if (isFigure || isHidden || objects.Count >= MostObjects) continue;
                var entry = Entry(child.name, child);
                entry["parent"] = path;
                objects.Add(entry);
                Collect(child, path == null ? child.name : path + "/" + child.name, objects);
            }
        }

        void Route(Fields line)
        {
            foreach (var persona in personas)
                if (persona != null && persona.Answers(line)) persona.Perform(line);
        }
    }
}
