// Put one on each character, and list it in the GameLink. It raises the speech bubble and drives the face.
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace IMissYou
{
    public class LinkedPersona : MonoBehaviour
    {
        [Serializable] public class TextEvent : UnityEvent<string> { }
        [Serializable] public class PlaceEvent : UnityEvent<Vector3> { }

        [Tooltip("The persona's name or id in I Miss You.")]
        public string personaName = "";
        [Tooltip("A mesh with ARKit blendshapes. Their names may have a prefix, as in blendShape1.jawOpen.")]
        public SkinnedMeshRenderer face;
        public float secondsPerExpression = 0.4f;
        [Tooltip("Connect it to the speech bubble's text, with rich text turned off.")]
        public TextEvent onSpeech = new TextEvent();
        public PlaceEvent onLookAt = new PlaceEvent();
        public PlaceEvent onWalkTo = new PlaceEvent();
        [Tooltip("The player spoke of self-harm: show these helplines as the game's own words.")]
        public TextEvent onHelp = new TextEvent();
        public UnityEvent onConversationEnd = new UnityEvent();

        public GameLink Link { get; set; }
        /// <summary>Every field of the latest reply, such as emotion and trust_level.</summary>
        public Fields LastReply { get; private set; }

        readonly Dictionary<int, float> weights = new Dictionary<int, float>();

        /// <summary>What the player says. Connect an input field's submit event to it.</summary>
        public void Hear(string message)
        {
            if (Link == null) Debug.LogWarning("Add this persona to the GameLink's list.", this);
            else if (message.Trim() != "") Link.Client.Prompt(personaName, Link.playerName, message, Perform);
        }

        /// <summary>Whether a line is this character's. The server also finds a persona by id or first name.</summary>
        public bool Answers(Fields line)
        {
            var wanted = personaName.Trim();
            return wanted == line.Text("persona_id")
                || (line.Text("persona_name") + " ").StartsWith(wanted + " ", StringComparison.OrdinalIgnoreCase);
        }

        public void Perform(Fields line)
        {
            LastReply = line;
            onSpeech.Invoke(line.Text("utt"));
            Aim(line.Child("blendshapes"));
            var action = line.Child("action");
            var at = action.Items("position");
            if (at.Count == 3)
            {
                var point = new Vector3((float)(double)at[0], (float)(double)at[1], (float)(double)at[2]);
                (action.Text("type") == "walk_to" ? onWalkTo : onLookAt).Invoke(point);
            }
            if (line.Items("help").Count > 0) onHelp.Invoke(string.Join("\n", line.Items("help")));
            if (line.Flag("end")) onConversationEnd.Invoke();
        }

        // After the animator, which would otherwise overwrite the weights.
        void LateUpdate()
        {
            var step = 100 * Time.deltaTime / Mathf.Max(secondsPerExpression, 0.01f);
            foreach (var shape in weights)
            {
                var weight = Mathf.MoveTowards(face.GetBlendShapeWeight(shape.Key), shape.Value, step);
                face.SetBlendShapeWeight(shape.Key, weight);
            }
        }

        void Aim(Fields blendshapes)
        {
            if (face == null || face.sharedMesh == null) return;
            for (var index = 0; index < face.sharedMesh.blendShapeCount; index++)
            {
                var shapeName = face.sharedMesh.GetBlendShapeName(index);
                foreach (var key in blendshapes.Keys)
                    if (shapeName.EndsWith(key, StringComparison.OrdinalIgnoreCase))
                        weights[index] = 100 * (float)blendshapes.Number(key);
            }
        }
    }
}
