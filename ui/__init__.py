"""The front ends."""

NAME = "I Miss You"
APP_ID = "i-miss-you"
