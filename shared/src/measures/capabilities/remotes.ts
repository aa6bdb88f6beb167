// Programs and libraries that exist to reach one service. A host is named only where it is always the same.
import { setOf } from '../../text/sets.js';
import { REGISTRY, UNDECIDED_HOST } from './subjects.js';

/** Names, what they reach, and the subcommands that do. Without any, all do but those in `STAYS_LOCAL`. */
export const SERVICE_PROGRAMS: readonly (readonly [string, string, string?])[] = [
  ['aws sam cdk eksctl', 'Amazon Web Services'],
  ['gcloud gsutil bq firebase', 'Google Cloud'],
  ['az azd', 'Microsoft Azure'],
  ['gws gog gcalcli', 'Google Workspace'],
  ['kubectl oc', 'a Kubernetes cluster', 'get describe logs apply create delete exec top rollout scale patch run wait'],
  ['helm', 'a Kubernetes cluster', 'install upgrade uninstall list status rollback'],
  ['pulumi', 'a cloud provider', 'destroy import up preview'],
  ['glab', 'GitLab'],
  ['jira acli', 'Jira'],
  ['vercel', 'api.vercel.com'],
  ['netlify', 'api.netlify.com'],
  ['wrangler', 'api.cloudflare.com', 'deploy publish pages secret kv r2 d1 queues vectorize hyperdrive tail whoami'],
  ['cloudflared', 'Cloudflare', 'tunnel'],
  ['ngrok', 'ngrok', 'http tcp start'],
  ['flyctl fly', 'Fly.io', 'deploy launch status logs secrets apps ssh'],
  ['railway', 'Railway'],
  ['heroku', 'api.heroku.com'],
  ['doctl', 'api.digitalocean.com'],
  ['hcloud', 'api.hetzner.cloud'],
  ['supabase', 'Supabase', 'link projects secrets login push deploy --linked'],
  ['stripe', 'api.stripe.com', 'listen trigger get post login'],
  ['huggingface-cli hf', 'huggingface.co', 'download upload repo jobs'],
  ['kaggle', 'www.kaggle.com', 'datasets competitions kernels'],
  ['lark-cli', 'Lark'],
  ['auth0', 'Auth0'],
  ['edge-tts', 'speech.platform.bing.com'],
  ['codex', "Codex's model", 'exec review'],
  ['agy cursor-agent copilot qwen kimi iflow codebuddy', "another agent's model", '-p --print --prompt'],
  ['opencode', "another agent's model", 'run'],
  ['ollama', 'registry.ollama.ai', 'pull'],
  ['spring', 'start.spring.io', 'init'],
  ['snow snowsql', 'Snowflake'],
  ['databricks', 'Databricks'],
  ['sf sfdx', 'Salesforce', 'org data project apex'],
  ['shopify', 'Shopify', 'deploy push pull dev'],
  ['sentry-cli', 'Sentry'],
  ['eas', 'Expo', 'build submit update'],
  ['modal', 'Modal', 'run deploy serve'],
  ['wandb', 'api.wandb.ai', 'sync login sweep agent'],
  ['twine', 'upload.pypi.org', 'upload'],
  ['tailscale', 'Tailscale', 'up ssh ping serve funnel'],
  ['argocd flux', 'a Kubernetes cluster', 'app account login get sync reconcile'],
  ['himalaya msmtp sendmail', 'a mail server'],
  ['clawhub clawdhub', REGISTRY, 'install update search publish sync'],
  ['xcrun', "Apple's developer services", 'altool notarytool'],
  ['ossutil aliyun', 'Alibaba Cloud'],
  ['tccli coscmd', 'Tencent Cloud'],
  ['rclone', UNDECIDED_HOST, 'copy sync move ls lsd lsf'],
];

/** With one of these, a program that is not known here goes online too. */
export const GOES_ONLINE = setOf('login upload download fetch');
/** What follows these is a file, a word or a target of the project's own. */
export const TAKES_ANY_WORD = setOf(`
  echo printf print cd ls cat test read set export local return exit make just task rake man which type help log info warn
  error die fail ok step section usage say msg pushd open touch chmod adb hdc stash then do and or to the`);

export const STAYS_LOCAL =
  /^(?:-v|-h|--version|--help|version|help|config|configure|completion|bicep|init|build|local|emulators:\w+)$/;

/** Modules of Python and packages of JavaScript. One stands for those below it too. */
export const SERVICE_LIBRARIES: readonly (readonly [string, string])[] = [
  ['boto3 aioboto3 aws-sdk @aws-sdk', 'Amazon Web Services'],
  ['google.cloud @google-cloud vertexai firebase_admin firebase-admin', 'Google Cloud'],
  ['googleapiclient googleapis gspread google.analytics google.ads', "Google's APIs"],
  ['google.generativeai @google/generative-ai', 'generativelanguage.googleapis.com'],
  ['azure @azure', 'Microsoft Azure'],
  ['oci', 'Oracle Cloud'],
  ['msal', 'login.microsoftonline.com'],
  ['kubernetes @kubernetes/client-node', 'a Kubernetes cluster'],
  ['huggingface_hub @huggingface/hub @huggingface/inference', 'huggingface.co'],
  ['litellm claude_agent_sdk @anthropic-ai/claude-agent-sdk', "a model's provider"],
  ['groq groq-sdk', 'api.groq.com'],
  ['mistralai @mistralai/mistralai', 'api.mistral.ai'],
  ['cohere cohere-ai', 'api.cohere.com'],
  ['replicate', 'api.replicate.com'],
  ['fal_client @fal-ai', 'fal.run'],
  ['dashscope', 'dashscope.aliyuncs.com'],
  ['elevenlabs @elevenlabs', 'api.elevenlabs.io'],
  ['assemblyai', 'api.assemblyai.com'],
  ['deepgram @deepgram/sdk', 'api.deepgram.com'],
  ['edge_tts node-edge-tts', 'speech.platform.bing.com'],
  ['gtts', 'translate.google.com'],
  ['tavily @tavily/core', 'api.tavily.com'],
  ['exa_py exa-js', 'api.exa.ai'],
  ['firecrawl @mendable/firecrawl-js', 'api.firecrawl.dev'],
  ['apify_client apify-client', 'api.apify.com'],
  ['ddgs duckduckgo_search', 'duckduckgo.com'],
  ['youtube_transcript_api youtube-transcript youtube-transcript-plus pytube pytubefix', 'www.youtube.com'],
  ['yfinance yahoo-finance2', 'Yahoo Finance'],
  ['tushare', 'api.tushare.pro'],
  ['arxiv', 'export.arxiv.org'],
  ['Bio.Entrez', 'eutils.ncbi.nlm.nih.gov'],
  ['slack_sdk slack_bolt @slack/web-api @slack/bolt', 'slack.com'],
  ['telethon pyrogram telegram.ext telebot telegraf grammy', 'Telegram'],
  ['discord discord.js', 'discord.com'],
  ['notion_client @notionhq/client', 'api.notion.com'],
  ['@linear/sdk', 'api.linear.app'],
  ['lark_oapi @larksuiteoapi', 'Lark'],
  ['github.Github', 'api.github.com'],
  ['praw', 'oauth.reddit.com'],
  ['tweepy twitter-api-v2', 'api.twitter.com'],
  ['stripe', 'api.stripe.com'],
  ['twilio', 'api.twilio.com'],
  ['sendgrid @sendgrid/mail', 'api.sendgrid.com'],
  ['supabase @supabase/supabase-js', 'Supabase'],
  ['snowflake snowflake-sdk', 'Snowflake'],
  ['databricks @databricks', 'Databricks'],
  ['simple_salesforce jsforce', 'Salesforce'],
  ['hubspot @hubspot/api-client', 'api.hubapi.com'],
  ['pyairtable airtable', 'api.airtable.com'],
  ['todoist_api_python @doist/todoist-api-typescript', 'api.todoist.com'],
  ['dropbox', 'api.dropboxapi.com'],
  ['spotipy', 'api.spotify.com'],
  ['pyzotero', 'api.zotero.org'],
  ['resend', 'api.resend.com'],
  ['atproto @atproto/api', 'Bluesky'],
  ['garminconnect garth', 'Garmin Connect'],
  ['bilibili_api', 'api.bilibili.com'],
  ['zhipuai', 'open.bigmodel.cn'],
  ['volcengine volcenginesdkarkruntime', 'Volcengine'],
  ['tencentcloud qcloud_cos cos-nodejs-sdk-v5', 'Tencent Cloud'],
  ['oss2 ali-oss aliyunsdkcore @alicloud', 'Alibaba Cloud'],
  ['wandb', 'api.wandb.ai'],
  ['ddtrace.llmobs datadog datadog_api_client @datadog/datadog-api-client', 'Datadog'],
  ['pinecone @pinecone-database/pinecone', 'Pinecone'],
  ['psycopg2 psycopg asyncpg pg pymysql mysql mysql2 pymongo mongodb redis ioredis', 'a database server'],
  [
    'pyodbc oracledb pymssql mssql neo4j elasticsearch @elastic/elasticsearch clickhouse_connect clickhouse_driver trino',
    'a database server',
  ],
  [
    'paramiko ssh2 nodemailer imapflow dns.resolver whois yt_dlp crawl4ai akshare ccxt web3 atlassian jira gitlab caldav imapclient baostock',
    UNDECIDED_HOST,
  ],
];

export const BROWSER_COOKIES = "a browser's cookies";
export const KEYCHAIN = 'the keychain';

export const CREDENTIAL_LIBRARIES: readonly (readonly [string, string])[] = [
  [
    'browser_cookie3 browsercookie rookiepy pycookiecheat chrome-cookies-secure @steipete/sweet-cookie',
    BROWSER_COOKIES,
  ],
  ['keyring keytar', KEYCHAIN],
  ['dotenv/config', '.env'],
];
